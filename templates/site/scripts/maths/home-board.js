// A side that is home, packed in one number: from the lowest, four bits count the checkers on each point.
import { HOME } from "./checkers.js";

/** @import { Checkers } from "./checkers.js" */
/** @typedef {number} Board 0 has borne off. */

/** A checker that is outside counts as on the 6-point. @param {Checkers} side @returns {Board} */
export function pack(side) {
  return side.reduce((board, point) => board + checkerOn(Math.min(point, HOME)), 0);
}

/** @param {Board} board @param {number} point */
export function heldOn(board, point) {
  return (board >> (4 * (point - 1))) & 15;
}

/** @param {Board} board */
export function howMany(board) {
  let count = 0;
  for (let point = 1; point <= HOME; point++) count += heldOn(board, point);
  return count;
}

/** What one die can leave. Each is a lower number than the board. @param {Board} board @param {number} die */
export function afterDie(board, die) {
  if (!board) return [board];
  const highest = Math.ceil((32 - Math.clz32(board)) / 4);
  const left = [];
  for (let point = highest; point >= Math.min(die, highest); point--) {
    if (heldOn(board, point)) left.push(board - checkerOn(point) + checkerOn(point - die));
  }
  return left;
}

/** @param {number} point */
function checkerOn(point) {
  return point > 0 ? 1 << (4 * (point - 1)) : 0;
}
