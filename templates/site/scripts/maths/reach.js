// The positions that each side of a bear-off can reach: the twin of maths/bearoff/reach.py, so both solve the same ones.
import { CHECKERS, sum } from "./checkers.js";
import { DICE } from "./dice.js";
import { afterDie, howMany, pack } from "./home-board.js";

/** @import { Checkers } from "./checkers.js" */
/** @import { Board } from "./home-board.js" */
/** @typedef {{ ways: number, options: number[] }} Choice So many throws, and the positions among which they leave the player to choose. */
/** @typedef {{ boards: Board[], choices: Choice[][], starts: number[] }} Side By number: 0 has borne off, and every play leads lower. */

/**
 * Both sides of the games that start from these positions, with me on roll; null if there are too many.
 * @param {Checkers[]} mine @param {Checkers[]} theirs @param {number} mostPairs @param {number} mostPositions
 */
export function reach(mine, theirs, mostPairs, mostPositions) {
  const searches = [new Search(mine, mostRolls(theirs)), new Search(theirs, mostRolls(mine) - 1)];
  while (searches.some((search) => search.waiting.length)) {
    for (const search of searches) search.grow();
    const [a, b] = searches.map((search) => search.found.size);
    if (a * b > mostPairs || Math.max(a, b) > mostPositions) return null;
  }
  return searches.map((search) => search.side());
}

/** None of them lasts longer. @param {Checkers[]} sides */
function mostRolls(sides) {
  const most = (/** @type {Checkers} */ side) => Math.min(sum(side) / 2, (2 * sum(side) + side.length + 1) / 6);
  return Math.ceil(Math.max(...sides.map(most)));
}

/** Breadth first, so that each position is met with the most rolls that can be left to it. */
class Search {
  /** @param {Checkers[]} starts @param {number} rolls */
  constructor(starts, rolls) {
    this.starts = starts.map(pack);
    /** @type {Map<Board, Choice[]>} */
    this.found = new Map([0, ...this.starts].map((board) => [board, []]));
    this.waiting = [...this.found.keys()].slice(1).map((board) => ({ board, rolls }));
  }

  grow() {
    const next = this.waiting.shift();
    if (!next) return;
    const rolls = next.rolls - 1;
    /** @type {Map<string, Choice>} */
    const choices = new Map();
    for (const { moves, ways } of DICE) {
      const options = distinct(afterRoll(next.board, moves).map((left) => simplest(left, rolls)));
      choices.set(options.join(), { options, ways: ways + (choices.get(options.join())?.ways ?? 0) });
      for (const board of options.filter((option) => !this.found.has(option))) {
        this.found.set(board, []);
        this.waiting.push({ board, rolls });
      }
    }
    this.found.set(next.board, [...choices.values()]);
  }

  /** @returns {Side} */
  side() {
    const boards = distinct([...this.found.keys()]);
    const numbers = new Map(boards.map((board, place) => [board, place]));
    const numbered = (/** @type {Board[]} */ some) => some.map((board) => numbers.get(board) ?? 0);
    const choices = boards.map((board) =>
      (this.found.get(board) ?? []).map(({ ways, options }) => ({ ways, options: numbered(options) })),
    );
    return { boards, choices, starts: numbered(this.starts) };
  }
}

/** A side that can finish the game does. @param {Board} board @param {number[]} moves */
function afterRoll(board, moves) {
  /** @param {number[]} dice */
  const played = (dice) => {
    let reached = [board];
    for (const die of dice) {
      const left = new Set();
      for (const part of reached) for (const option of afterDie(part, die)) left.add(option);
      reached = [...left];
    }
    return reached;
  };
  const options = moves.length > 2 ? played(moves) : [...played(moves), ...played([moves[1], moves[0]])];
  return options.includes(0) ? [0] : options;
}

/** Where nothing is left to play for, as many checkers on the ace point lose the same. @param {Board} board @param {number} rolls */
function simplest(board, rolls) {
  const count = howMany(board);
  return count > 4 * rolls && (count < CHECKERS || rolls <= 0) ? count : board;
}

/** Lowest first. @param {Board[]} boards */
function distinct(boards) {
  return [...new Set(boards)].sort((a, b) => a - b);
}
