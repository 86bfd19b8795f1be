// Janowski's model of the cube: the twin of maths/cube/stakes.py and model.py, step for step and in floats.
import { afterBeaver, allows, allowsBeaver, Decision, gammonsCount } from "./decision.js";
import { exactly, float, ONE } from "./ratio.js";
import { NoFigure } from "./table.js";

/** @import { Cube, HouseRules } from "./decision.js" */
/** @import { Ratio } from "./ratio.js" */
/** @import { Score } from "./score.js" */
/** @import { Table } from "./table.js" */
/** @typedef {Record<"wins" | "gammonWins" | "gammonLosses" | "backgammonWins" | "backgammonLosses", Ratio>} Outcomes */
/** @typedef {[gammons: number, backgammons: number]} Shares Of one side's wins. */
/** @typedef {[wins: number, value: number]} Corner */
/** @typedef {Money | Match} Stakes */

/** Values are points. */
export class Money {
  /** @param {HouseRules} rules */
  constructor(rules) {
    this.rules = rules;
  }

  /** @param {number} points */
  worth(points) {
    return points;
  }

  /** Whether I, or if `cube` is negative they, can gain by turning it. @param {number} cube */
  canUse(cube) {
    return allows(this.rules, 2 * Math.abs(cube));
  }

  /** @param {number} _ */
  doublesAtOnce(_) {
    return false;
  }
}

/** Values are my chances of winning the match. */
export class Match {
  /** @param {Table} table @param {Score} score */
  constructor(table, score) {
    if (Math.max(score.mine, score.theirs) > table.data.length) throw table.noFigure(score);
    this.table = table;
    this.score = score;
    /** @type {Map<number, number>} */
    this.known = new Map();
    /** @type {HouseRules} */
    this.rules = { beavers: false, jacoby: false, cube_limit: null };
  }

  /** @param {number} points */
  worth(points) {
    const known = this.known.get(points);
    if (known !== undefined) return known;
    const [chance, following] = [this.table.after(this.score, points), this.score.after(points)];
    if (following && this.table.remark(following)) throw new NoFigure("leads_out_of_range", this.table.data);
    this.known.set(points, float(chance));
    return float(chance);
  }

  /** @param {number} cube */
  canUse(cube) {
    return (cube > 0 ? this.score.mine : this.score.theirs) > Math.abs(cube) && !this.score.crawford;
  }

  /** @param {number} cube */
  doublesAtOnce(cube) {
    return this.canUse(cube) && !this.canUse(-cube);
  }
}

/**
 * For the player on roll, in the units of the stakes or, if `scaled`, so that a pass is 1.
 * @param {Outcomes} outcomes @param {Cube} cube @param {Stakes} stakes @param {number} efficiency
 */
export function decide(outcomes, { value, owner }, stakes, efficiency, scaled = false) {
  const game = new GameModel(stakes, ...sharesOf(outcomes), efficiency);
  const wins = float(outcomes.wins);
  const scale = (/** @type {number} */ found) => {
    if (!scaled) return exactly(found);
    const [won, lost] = [stakes.worth(value), stakes.worth(-value)];
    if (won <= lost) throw tooCoarse(stakes);
    return exactly(1 - (2 * (won - found)) / (won - lost));
  };
  const held = scale(game.value(wins, value, owner));
  if (owner === "opponent" || !stakes.canUse(value)) return new Decision(held, null);
  const answers = { take: scale(game.value(wins, 2 * value, "opponent")), pass: scale(stakes.worth(value)) };
  if (!allowsBeaver(stakes.rules, value)) return new Decision(held, answers);
  const beaver = scale(float(afterBeaver(exactly(game.value(wins, 4 * value, "opponent")), { value, owner })));
  return new Decision(held, { ...answers, beaver });
}

/** A kind of position, known by its shares of gammons. */
export class GameModel {
  /** @param {Stakes} stakes @param {Shares} mine @param {Shares} theirs @param {number} efficiency */
  constructor(stakes, mine, theirs, efficiency) {
    this.stakes = stakes;
    this.shares = { mine, theirs };
    this.efficiency = efficiency;
  }

  /** If I leave the cube alone on this roll. @param {number} wins @param {number} cube @param {string} owner */
  value(wins, cube, owner) {
    const corners = this.corners(cube, owner);
    const live = along(corners, wins);
    if (owner !== "me" && this.stakes.doublesAtOnce(-cube)) return live;
    const dead = (1 - wins) * corners[0][1] + wins * corners[corners.length - 1][1];
    return dead + this.efficiency * (live - dead);
  }

  /** @param {number} cube @param {string} owner @returns {Corner[]} */
  corners(cube, owner) {
    const { stakes } = this;
    const gammons = gammonsCount({ value: cube, owner }, stakes.rules);
    const atEnd = (/** @type {number} */ points) => (gammons ? this.average(points) : stakes.worth(points));
    /** @type {Corner[]} */
    const corners = [[0, atEnd(-cube)]];
    if (owner !== "me" && stakes.canUse(-cube)) corners.push([this.cashPoint(-cube), stakes.worth(-cube)]);
    if (owner !== "opponent" && stakes.canUse(cube)) corners.push([this.cashPoint(cube), stakes.worth(cube)]);
    return [...corners, [1, atEnd(cube)]];
  }

  /** @param {number} points */
  average(points) {
    const [gammons, backgammons] = points > 0 ? this.shares.mine : this.shares.theirs;
    const worth = (/** @type {number} */ times) => this.stakes.worth(times * points);
    let value = worth(1);
    if (gammons) value += gammons * (worth(2) - worth(1));
    if (backgammons) value += backgammons * (worth(3) - worth(2));
    return value;
  }

  /** @param {number} points @returns {number} */
  cashPoint(points) {
    const { stakes } = this;
    if (stakes instanceof Money && stakes.rules.cube_limit === null) {
      const [won, lost] = [this.average(1), -this.average(-1)];
      return (lost + (points > 0 ? 1 : -0.5)) / (won + lost + 0.5);
    }
    const [[start, low], [end, high]] =
      points > 0 ? this.corners(2 * points, "opponent").slice(-2) : this.corners(-2 * points, "me");
    const passed = stakes.worth(points);
    if (low === high || passed < low || passed > high) throw tooCoarse(stakes);
    return start + ((end - start) * (passed - low)) / (high - low);
  }
}

/** @param {Stakes} stakes */
export function theirStakes(stakes) {
  return stakes instanceof Match ? new Match(stakes.table.opponents, stakes.score.flipped()) : stakes;
}

/** The same estimate from the other side of the board. @param {Outcomes} outcomes @returns {Outcomes} */
export function flipped({ wins, gammonWins, gammonLosses, backgammonWins, backgammonLosses }) {
  return {
    wins: ONE.minus(wins),
    gammonWins: gammonLosses,
    gammonLosses: gammonWins,
    backgammonWins: backgammonLosses,
    backgammonLosses: backgammonWins,
  };
}

/** Mine, and theirs. @param {Outcomes} outcomes @returns {[Shares, Shares]} */
function sharesOf(outcomes) {
  /** @param {Outcomes} side @returns {Shares} */
  const shares = ({ wins, gammonWins, backgammonWins }) =>
    wins.above(0) ? [float(gammonWins.over(wins)), float(backgammonWins.over(wins))] : [0, 0];
  return [shares(outcomes), shares(flipped(outcomes))];
}

/** @param {Corner[]} corners @param {number} wins */
function along(corners, wins) {
  const next = corners.findIndex(([end], place) => place > 0 && wins < end);
  if (next < 0) return corners[corners.length - 1][1];
  const [[start, low], [end, high]] = corners.slice(next - 1);
  return low + ((high - low) * (wins - start)) / (end - start);
}

/** @param {Stakes} stakes */
function tooCoarse(stakes) {
  return new NoFigure("too_coarse", /** @type {Match} */ (stakes).table.data);
}
