// Any race, estimated: the twin of maths/bearoff/race.py and race_cube.py.
import { FINISH, FIRST_OFF, oneMoreRoll, Routes } from "./bear-in.js";
import { CHECKERS, HOME, sum } from "./checkers.js";
import { theirStakes } from "./cube-model.js";
import { DICE, THROWS } from "./dice.js";
import { forTheOther, modelled, OTHER_SIDE, withCube } from "./turn.js";

/** @import { Checkers } from "./checkers.js" */
/** @import { Stakes } from "./cube-model.js" */
/** @import { Rolls } from "./one-sided.js" */
/** @import { Held } from "./turn.js" */
/** @typedef {Rolls[]} Needs The rolls to finish, to save the gammon, and to save the backgammon. */
/** @typedef {{ needs: Needs, afterEachRoll: Needs[] }} Runner */
/** @typedef {[games: number, gammons: number, backgammons: number]} Wins One side's, as shares of all games. */

/** These are worked out together, so that the plays of one roll can be compared. @param {Checkers[]} sides @returns {Runner[]} */
export function runners(...sides) {
  const unsaved = sides.map((side) => (side.length === CHECKERS ? side : []));
  const routes = [new Routes(FINISH, sides), new Routes(FIRST_OFF, unsaved), new Routes(FINISH, sides.map(trapped))];
  const found = routes.map((each) => each.rolls());
  return sides.map((_, side) => ({
    needs: found.map((rolls) => rolls[side].now),
    afterEachRoll: DICE.map((_, roll) => found.map((rolls) => rolls[side].after[roll])),
  }));
}

/** The checkers that would lose a backgammon. To leave the other side's home is like bearing off from it. @param {Checkers} side */
export function trapped(side) {
  return side.length === CHECKERS ? side.map((point) => point - 3 * HOME).filter((point) => point > 0) : [];
}

/** With nothing else known, a side is one checker with so far to go. @param {number} pips @returns {Runner} */
export function pipRunner(pips) {
  return {
    needs: [toCover(pips), [], []],
    afterEachRoll: DICE.map(({ moves }) => [toCover(pips - sum(moves)), [], []]),
  };
}

/** @type {Rolls[]} */
const covering = [];

/** @param {number} pips @returns {Rolls} */
function toCover(pips) {
  if (pips <= 0) return [];
  covering[pips] ??= oneMoreRoll(DICE.map(({ moves }) => toCover(pips - sum(moves))));
  return covering[pips];
}

/** The roller's wins, and the other side's. @param {Needs} roller @param {Needs} other @returns {Wins[]} */
export function outcomes(roller, other) {
  if (!roller[0].length)
    return [
      [1, Number(other[1].length > 0), Number(other[2].length > 0)],
      [0, 0, 0],
    ];
  if (!other[0].length) return outcomes(other, roller).reverse();
  const [won, lost] = [endsFirst(roller[0], other, 0), endsFirst(other[0], roller, 1)];
  const wins = Math.min(won[0], 1);
  /** @param {number} games @param {number[]} found @returns {Wins} */
  const within = (games, [, gammons, backgammons]) => [
    games,
    Math.min(games, gammons),
    Math.min(games, gammons, backgammons),
  ];
  return [within(wins, won), within(1 - wins, lost)];
}

/** @param {Rolls} toFinish @param {Needs} other @param {number} headStart */
function endsFirst(toFinish, other, headStart) {
  return other.map((rolls) =>
    sum(toFinish.map((more, n) => (more - (toFinish[n + 1] ?? 0)) * (rolls[n + headStart] ?? 0))),
  );
}

/**
 * The cube model cannot see that a game is about to end, so it takes over only after a roll by each side.
 * @param {Runner} roller @param {Runner} other @param {Stakes} stakes @param {number} efficiency @returns {Held}
 */
export function raceValue(roller, other, stakes, efficiency) {
  const theirs = theirStakes(stakes);
  /** @param {Needs} mine @param {Needs} others @returns {Held} */
  const model = (mine, others) => {
    const chances = outcomes(mine, others);
    const game = modelled(chances, stakes, efficiency);
    const held = remembered((value, owner) => game.value(chances[0][0], value, owner));
    return mine[0].length && others[0].length ? (value, owner) => withCube(held, stakes, value, owner) : held;
  };
  /** @param {Needs} mine @returns {Held} */
  const theyRoll = (mine) => {
    if (!mine[0].length) return model(mine, other.needs);
    const iRollAgain = average(other.afterEachRoll.map((others) => model(mine, others)));
    /** @type {Held} */
    const theyHold = (value, owner) => forTheOther(iRollAgain(value, OTHER_SIDE[owner]), stakes);
    return (value, owner) => forTheOther(withCube(theyHold, theirs, value, OTHER_SIDE[owner]), stakes);
  };
  return other.needs[0].length ? average(roller.afterEachRoll.map(theyRoll)) : model(roller.needs, other.needs);
}

/** @param {Held[]} afterEachRoll */
function average(afterEachRoll) {
  return remembered(
    (value, owner) => sum(afterEachRoll.map((held, roll) => DICE[roll].ways * held(value, owner))) / THROWS,
  );
}

/** @param {Held} held @returns {Held} */
function remembered(held) {
  /** @type {Record<string, number>} */
  const known = {};
  return (value, owner) => {
    known[value + owner] ??= held(value, owner);
    return known[value + owner];
  };
}
