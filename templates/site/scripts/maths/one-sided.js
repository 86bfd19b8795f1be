// How many rolls each home board needs: the twin of scripts/one_sided.py. It takes less time to work out than to fetch.
import { CHECKERS, HOME } from "./checkers.js";
import { DICE, THROWS } from "./dice.js";
import { afterDie } from "./home-board.js";

/** @import { Board } from "./home-board.js" */
/** @typedef {number[]} Rolls The chance of needing more than 0, 1, 2, ... rolls. A finished side has none. */

const CERTAIN = 2 ** 16 - 1;
const ROW = 17;

/** @type {{ places: Map<Board, number>, rows: Float64Array } | undefined} */
let table;

/** @param {Board} board @returns {Rolls} */
export function rollsAtHome(board) {
  return units(board).flatMap((count) => (count ? [count / CERTAIN] : []));
}

/** @type {Map<Board, number>} */
const means = new Map();

/** In 65,535ths of a roll, rounded as Python's table is, so that both choose the same play. @param {Board} board */
export function meanAtHome(board) {
  const mean = means.get(board) ?? units(board).reduce((total, count) => total + count);
  means.set(board, mean);
  return mean;
}

/** @param {Board} board */
function units(board) {
  table ??= workedOut();
  const start = ROW * (table.places.get(board) ?? 0);
  return [...table.rows.subarray(start, start + ROW)].map((chance) => Math.round(chance * CERTAIN));
}

/** Each roll is played for the fewest rolls on average. */
function workedOut() {
  const boards = everyBoard(HOME, CHECKERS);
  const places = new Map(boards.map((board, place) => [board, place]));
  const [rows, mean] = [new Float64Array(ROW * boards.length), new Float64Array(boards.length)];
  // For one to four moves of each die, the best place that each board can reach.
  const best = [1, 2, 3, 4].map(() => Array.from({ length: HOME + 1 }, () => new Int32Array(boards.length)));
  /** @param {number[]} options @param {Int32Array} [onward] */
  const pick = (options, onward) => {
    let found = -1;
    for (const option of options) {
      const reached = onward ? onward[option] : option;
      if (found < 0 || mean[reached] < mean[found]) found = reached;
    }
    return found;
  };
  for (let place = 1; place < boards.length; place++) {
    /** @type {number[][]} */
    const after = [];
    for (let die = 1; die <= HOME; die++) {
      after[die] = afterDie(boards[place], die).map((left) => places.get(left) ?? 0);
      for (let more = 0; more < 4; more++)
        best[more][die][place] = pick(after[die], more ? best[more - 1][die] : undefined);
    }
    mean[place] = rows[ROW * place] = 1;
    for (const { moves, ways } of DICE) {
      const [high, low] = moves;
      const left =
        high === low ? best[3][high][place] : pick([pick(after[high], best[0][low]), pick(after[low], best[0][high])]);
      mean[place] += (ways * mean[left]) / THROWS;
      for (let n = 1; n < ROW; n++) rows[ROW * place + n] += (ways * rows[ROW * left + n - 1]) / THROWS;
    }
  }
  return { places, rows };
}

/** Lowest first, with so many checkers at most on so many points. @param {number} points @param {number} most @returns {Board[]} */
function everyBoard(points, most, above = 0, boards = /** @type {Board[]} */ ([])) {
  for (let count = 0; count <= most; count++) {
    if (points > 1) everyBoard(points - 1, most - count, (above + count) << 4, boards);
    else boards.push(above + count);
  }
  return boards;
}
