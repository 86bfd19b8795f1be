// One side's checkers in a race, and their legal moves.
import { moves } from "./dice.js";

/** @typedef {number[]} Checkers The point of each, as its owner counts, highest first. Those off are left out. */
/** @typedef {{ leaves: Checkers, moves: [from: number, to: number][] }} Play */

export const CHECKERS = 15;
export const HOME = 6;
export const BAR = 25;

/** @param {number[]} numbers */
export function sum(numbers) {
  return numbers.reduce((total, more) => total + more, 0);
}

/** @param {number[]} points @returns {Checkers} */
export function arranged(points) {
  return points.filter(Boolean).sort((a, b) => b - a);
}

/** @param {Checkers} mine @param {Checkers} theirs */
export function inContact(mine, theirs) {
  return mine[0] + theirs[0] >= BAR;
}

/** The points that can play the die, highest first. One that is too big bears off the highest. @param {Checkers} side @param {number} die */
export function movable(side, die) {
  const lowest = die + Number(side[0] > HOME);
  const points = side.filter((point, place) => point >= lowest && point !== side[place - 1]);
  return points.length ? points : side.slice(0, 1);
}

/** @param {Checkers} side @param {number} from @param {number} die */
export function moved(side, from, die) {
  const left = [...side];
  let place = left.lastIndexOf(from);
  for (; left[place + 1] > from - die; place++) left[place] = left[place + 1];
  left[place] = from - die;
  return from > die ? left : left.slice(0, -1);
}

/** What the roll can leave, each once. A side that can finish the game does. @param {Checkers} side @param {string} roll */
export function plays(side, roll) {
  const all = [moves(roll), moves(roll).reverse()].flatMap((dice) => {
    /** @type {Play[]} */
    let reached = [{ leaves: side, moves: [] }];
    for (const die of dice) reached = distinct(reached.flatMap((play) => continued(play, die)));
    return reached;
  });
  const [finish] = all.filter((play) => !play.leaves.length).sort((a, b) => a.moves.length - b.moves.length);
  return finish ? [finish] : distinct(all);
}

/** The first of those that measure least. @template T @param {T[]} options @param {(option: T) => number} measure */
export function least(options, measure) {
  return options.reduce((best, option) => (measure(option) < measure(best) ? option : best));
}

/** @param {Play} play @param {number} die @returns {Play[]} */
function continued(play, die) {
  if (!play.leaves.length) return [play];
  return movable(play.leaves, die).map((from) => ({
    leaves: moved(play.leaves, from, die),
    moves: [...play.moves, [from, Math.max(from - die, 0)]],
  }));
}

/** @param {Play[]} found */
function distinct(found) {
  const keys = found.map((play) => play.leaves.join());
  return found.filter((_, place) => keys.indexOf(keys[place]) === place);
}
