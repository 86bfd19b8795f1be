// Axel Reichert's Isight count: the twin of maths/bearoff/counts.py.
import { HOME, sum } from "./checkers.js";
import { Ratio } from "./ratio.js";

/** @import { Checkers } from "./checkers.js" */

/** Both counts, and the roller's chance by them in percent. @param {Checkers} roller @param {Checkers} other */
export function isight(roller, other) {
  const [mine, theirs] = [count(roller, other), count(other, roller)];
  return { mine, theirs, chance: new Ratio(80 + 2 * (theirs - mine)).minus(new Ratio(mine, 3)) };
}

/** @param {Checkers} side @param {Checkers} other */
function count(side, other) {
  const on = (/** @type {number} */ point) => side.filter((checker) => checker === point).length;
  const gaps = [4, 5, 6].filter((point) => !on(point) && other.includes(point)).length;
  const wasted = [
    side.length - other.length,
    2 * (on(1) - 2),
    on(2) - 2,
    on(3) - 3,
    crossovers(side) - crossovers(other),
  ];
  return sum(side) + gaps + sum(wasted.filter((pips) => pips > 0));
}

/** @param {Checkers} side */
function crossovers(side) {
  return sum(side.map((point) => Math.floor((point - 1) / HOME)));
}
