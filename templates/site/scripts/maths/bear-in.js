// How many rolls one side needs from anywhere on the board: the twin of maths/bearoff/bear_in.py, which gives the method.
import { CHECKERS, HOME, least, movable, moved, sum } from "./checkers.js";
import { DICE, THROWS } from "./dice.js";
import { heldOn, howMany, pack } from "./home-board.js";
import { meanAtHome, rollsAtHome } from "./one-sided.js";

/** @import { Checkers } from "./checkers.js" */
/** @import { Board } from "./home-board.js" */
/** @import { Rolls } from "./one-sided.js" */
/** @typedef {{ workAtHome: (board: Board) => number, rollsAtHome: (board: Board) => Rolls | null, crossover: number, followed: number }} Goal */
/** @typedef {{ checkers: Checkers, work: number, steps: Side[], plays?: Side[], countsAs?: Side, rolls: Rolls | null }} Side */

const [PIP, GAP] = [8024, 4000];

/** @type {Goal} */
export const FINISH = { workAtHome: meanAtHome, rollsAtHome, crossover: 4000, followed: 200 };
/** @type {Goal} */
export const FIRST_OFF = {
  workAtHome: (board) =>
    howMany(board) < CHECKERS ? 0 : 1 + GAP * [1, 2, 3, 4, 5].filter((point) => !heldOn(board, point)).length,
  rollsAtHome: (board) => (howMany(board) < CHECKERS ? [] : null),
  crossover: 24000,
  followed: 250,
};

/** @param {Goal} goal @param {Checkers} checkers */
export function work(goal, checkers) {
  let cost = goal.workAtHome(pack(checkers));
  for (const point of checkers)
    cost += Math.max(point - HOME, 0) * PIP + Math.floor((point - 1) / HOME) * goal.crossover;
  return cost;
}

/** The ways from some starting positions to a goal. */
export class Routes {
  /** @param {Goal} goal @param {Checkers[]} starts */
  constructor(goal, starts) {
    this.goal = goal;
    /** @type {Map<string, Side>} */
    this.sides = new Map();
    const outside = Math.max(...starts.map((start) => sum(start.map((point) => Math.max(point - HOME, 0)))));
    this.starts = starts.map((start) => this.side(start));
    this.follow(Math.max(1, Math.floor(goal.followed / (outside + HOME))));
  }

  /** For each start, the rolls that it needs now and after each roll. */
  rolls() {
    return this.starts.map((start) => ({
      now: this.needed(start),
      after: this.play(start).map((left) => this.needed(left)),
    }));
  }

  /** @param {Checkers} checkers */
  side(checkers) {
    const key = String.fromCharCode(...checkers);
    const side = this.sides.get(key) ?? {
      checkers,
      work: work(this.goal, checkers),
      steps: [],
      rolls: checkers[0] > HOME ? null : this.goal.rollsAtHome(pack(checkers)),
    };
    this.sides.set(key, side);
    return side;
  }

  /** @param {number} most How many are followed, of those with the same pips. */
  follow(most) {
    const always = new Set(this.starts.flatMap((start) => [start, ...this.play(start)]));
    /** @type {Map<Side, number>[]} */
    const byPips = [];
    /** @param {Side} side @param {number} chance */
    const reach = (side, chance) => {
      const pips = sum(side.checkers);
      byPips[pips] ??= new Map();
      if (!side.rolls) byPips[pips].set(side, (byPips[pips].get(side) ?? 0) + chance);
    };
    for (const start of new Set(this.starts)) reach(start, 1);
    for (let pips = byPips.length - 1; pips > 0; pips--) {
      const reached = [...(byPips[pips] ?? [])];
      const chosen = reached.length > most ? typical(reached, most) : reached;
      const kept = reached.filter((entry) => chosen.includes(entry) || always.has(entry[0]));
      for (const [side, chance] of reached.filter((entry) => !kept.includes(entry))) {
        const nearest = least(kept, ([other]) => Math.abs(other.work - side.work));
        side.countsAs = nearest[0];
        nearest[1] += chance;
      }
      for (const [side, chance] of kept) {
        for (const [roll, left] of this.play(side).entries()) reach(left, (chance * DICE[roll].ways) / THROWS);
      }
    }
  }

  /** What each roll leaves, played one die at a time, in the better order. @param {Side} side */
  play(side) {
    /** @param {number[]} dice */
    const played = (dice) => dice.reduce((reached, die) => this.step(reached, die), side);
    side.plays ??= DICE.map(({ moves }) => least([played(moves), played([...moves].reverse())], (left) => left.work));
    return side.plays;
  }

  /** @param {Side} side @param {number} die */
  step(side, die) {
    if (!side.checkers.length) return side;
    side.steps[die] ??= this.side(
      least(
        movable(side.checkers, die).map((from) => moved(side.checkers, from, die)),
        (left) => work(this.goal, left),
      ),
    );
    return side.steps[die];
  }

  /** @param {Side} reached @returns {Rolls} */
  needed(reached) {
    const side = reached.countsAs ?? reached;
    side.rolls ??= oneMoreRoll(this.play(side).map((left) => this.needed(left)));
    return side.rolls;
  }
}

/** In order of work, the middle one of each of so many equal shares of the chance. @param {[Side, number][]} reached @param {number} most */
function typical(reached, most) {
  const inOrder = [...reached].sort(([a], [b]) => a.work - b.work);
  let total = 0;
  const soFar = inOrder.map(([, chance]) => {
    total += chance;
    return total;
  });
  return Array.from(
    { length: most },
    (_, share) => inOrder[soFar.findIndex((part) => part > (total * (share + 0.5)) / most)],
  );
}

/** @param {Rolls[]} afterEachRoll @returns {Rolls} */
export function oneMoreRoll(afterEachRoll) {
  const longest = Math.max(...afterEachRoll.map((rolls) => rolls.length));
  const chance = (/** @type {number} */ n) =>
    sum(afterEachRoll.map((rolls, roll) => DICE[roll].ways * (rolls[n] ?? 0)));
  return [1, ...Array.from({ length: longest }, (_, n) => chance(n) / THROWS)];
}
