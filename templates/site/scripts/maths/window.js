// The doubling window: the twin of maths/cube/window.py and situation.py.
import { decide, GameModel, Match, theirStakes } from "./cube-model.js";
import { gammonsCount } from "./decision.js";
import { exactly, float, ONE, Ratio, ZERO } from "./ratio.js";
import { NoCube } from "./table.js";
import { checkCubeInPlay, gammonPrice, moneyTakePoint, practical, takePoint } from "./take-points.js";

/** @import { Outcomes, Stakes } from "./cube-model.js" */
/** @import { Decision } from "./decision.js" */
/** @typedef {Record<"contact" | "race" | "few" | "usual" | "many" | "moneyPatience" | "matchPatience" | "close", number>} Constants */
/** @typedef {{ reach: number, floors: Record<number, number> } & Record<"playOn" | "playOnToWin" | "leastGammons", string>} CountConstants */
/** @typedef {Record<"opens" | "double" | "cash" | "myGammon" | "theirGammon" | "gammonPrice", Ratio>} Window */

/** Everything about a cube decision but the position. I am the player who may double. */
export class Situation {
  /** @param {Stakes} stakes @param {number} cube @param {{ liveShare: string, model: Constants, count: CountConstants }} given */
  constructor(stakes, cube, given) {
    this.stakes = stakes;
    this.cube = { value: cube, owner: cube === 1 ? "centre" : "me" };
    this.given = given;
  }

  flipped() {
    return new Situation(theirStakes(this.stakes), this.cube.value, this.given);
  }

  /** My practical take point, when it is my opponent who turns the cube. */
  takePoint() {
    const [{ stakes }, { value }] = [this, this.cube];
    const point =
      stakes instanceof Match ? takePoint(stakes.table, stakes.score, value) : moneyTakePoint(value, stakes.rules);
    return practical(point, Ratio.of(this.given.liveShare));
  }

  /** Scaled so that a pass is 1. @param {Outcomes} outcomes */
  decision(outcomes) {
    return decide(outcomes, this.cube, this.stakes, this.given.model.contact, true);
  }

  /** My value if my double is taken, and if it is passed. Unscaled, it needs fewer scores. @param {Outcomes} outcomes */
  takeAndPass(outcomes) {
    const turned = { value: 2 * this.cube.value, owner: "opponent" };
    const taken = decide(outcomes, turned, this.stakes, this.given.model.contact);
    return [taken.value, exactly(this.stakes.worth(this.cube.value))];
  }

  /** @returns {Window} */
  window() {
    const [{ stakes }, { few, usual, many, moneyPatience, matchPatience }] = [this, this.given.model];
    const [cash, gammonPrice] = this.exactFigures();
    const [plain, mine, both] = [this.cashPoint(0, 0), this.cashPoint(many, 0), this.cashPoint(many, few)];
    const myGammon = slope(plain - mine, many * mine);
    const theirGammon = slope(both + myGammon * many * both - plain, few * (1 - both));
    const rest = { cash, gammonPrice, myGammon: exactly(myGammon), theirGammon: exactly(theirGammon) };
    if (stakes.doublesAtOnce(this.cube.value)) return { opens: ZERO, double: ZERO, ...rest };
    const opens = this.opening(stakes.doublesAtOnce(-2 * this.cube.value));
    if (stakes instanceof Match && stakes.score.key === "2-2")
      return { opens: exactly(opens), double: exactly(opens), ...rest };
    const wins = this.doublingPoint(usual, few);
    const [added, takenOff] = [rest.myGammon, rest.theirGammon].map((weight) => Number(weight.units(1)) / 10);
    const count = wins + added * usual * wins - takenOff * few * (1 - wins);
    const patience = stakes instanceof Match ? matchPatience : moneyPatience;
    const double = exactly(Math.max(count + patience * (float(cash) - count), opens));
    return { opens: exactly(opens), double: double.above(cash) ? cash : double, ...rest };
  }

  /** @param {boolean} redoubled */
  opening(redoubled) {
    const worth = (/** @type {number} */ times) => this.stakes.worth(times * this.cube.value);
    const [risk, gain] = [worth(-1) - worth(redoubled ? -4 : -2), worth(2) - worth(1)];
    return risk ? risk / (risk + gain) : 0;
  }

  /** The cash point and my gammon price. */
  exactFigures() {
    const [{ stakes }, { value }] = [this, this.cube];
    if (stakes instanceof Match) {
      checkCubeInPlay(stakes.score);
      if (stakes.score.mine <= value) throw new NoCube("dead_for_me");
    }
    const cash = ONE.minus(this.flipped().takePoint());
    if (stakes instanceof Match) return [cash, gammonPrice(stakes.table, stakes.score, value).price];
    return [cash, gammonsCount(this.cube, stakes.rules) ? new Ratio(1, 2) : ZERO];
  }

  /** @param {number} mine @param {number} theirs */
  cashPoint(mine, theirs) {
    const [game, { value }] = [this.game(mine, theirs), this.cube];
    const gain = (/** @type {number} */ wins) => game.value(wins, 2 * value, "opponent") - this.stakes.worth(value);
    return firstAboveZero(gain, game.corners(2 * value, "opponent"));
  }

  /** @param {number} mine @param {number} theirs */
  doublingPoint(mine, theirs) {
    const [game, { value, owner }] = [this.game(mine, theirs), this.cube];
    const gain = (/** @type {number} */ wins) =>
      game.value(wins, 2 * value, "opponent") - game.value(wins, value, owner);
    return firstAboveZero(gain, [...game.corners(value, owner), ...game.corners(2 * value, "opponent")]);
  }

  /** @param {number} mine @param {number} theirs */
  game(mine, theirs) {
    return new GameModel(this.stakes, [mine, 0], [theirs, 0], this.given.model.contact);
  }
}

/** @param {number} rise @param {number} run */
function slope(rise, run) {
  return run ? Math.max(rise / run, 0) : 0;
}

/** @param {(wins: number) => number} gain @param {[number, number][]} corners Where it bends. */
function firstAboveZero(gain, corners) {
  let [start, low] = [0, 0];
  for (const end of corners.map(([wins]) => wins).sort((a, b) => a - b)) {
    const high = gain(end);
    if (high > 0) return start + ((end - start) * low) / (low - high);
    [start, low] = [end, high];
  }
  return 1;
}
