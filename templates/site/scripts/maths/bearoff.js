// A bear-off, with best checker play and best cube play by both: the twin of maths/bearoff/stakes.py and exact.py.
import { CHECKERS } from "./checkers.js";
import { Money } from "./cube-model.js";
import { gammonsCount } from "./decision.js";
import { THROWS } from "./dice.js";
import { howMany } from "./home-board.js";
import { raised } from "./turn.js";

/** @import { Stakes } from "./cube-model.js" */
/** @import { Cube } from "./decision.js" */
/** @import { Choice, Side } from "./reach.js" */
/** @typedef {[stake: number, multiple: number]} Place */
/** @typedef {{ passed: number, played: Place[] }} Double The take, and then any beaver. */
/** @typedef {{ wins: number[], losses: number[], mine?: Double, theirs?: Double }} Stake Results are a single game and a gammon. */
/** @typedef {() => Promise<void> | undefined} Pause Lets the page respond during a long sum. */

/** @type {Stake} */
export const WIN_CHANCE = { wins: [1, 1], losses: [0, 0] };

/**
 * What the game is played for in each state that these cubes can reach, and the place of each state among them.
 * @param {Cube[]} cubes @param {Stakes} stakes @param {boolean[]} gammons Whether I can still win one, and lose one.
 */
export function stakesFrom(cubes, stakes, gammons) {
  // With no limit a higher cube only multiplies the values.
  const scales = stakes instanceof Money && stakes.rules.cube_limit === null;
  /** @type {Cube[]} */
  const met = [];
  /** @param {number} shown @param {string} owner @returns {Place} */
  const place = (shown, owner) => {
    const value = scales ? 1 : shown;
    const known = met.findIndex((cube) => cube.value === value && cube.owner === owner);
    return [known < 0 ? met.push({ value, owner }) - 1 : known, shown / value];
  };
  /** @param {number} points Negative for theirs. @param {string} owner @param {string} taker */
  const double = (points, owner, taker) =>
    owner !== taker && stakes.canUse(points)
      ? { passed: stakes.worth(points), played: raised(Math.abs(points), stakes).map((value) => place(value, taker)) }
      : undefined;
  for (const { value, owner } of cubes) place(value, owner);
  /** @type {Stake[]} */
  const list = [];
  // The cubes grow in number while they are read.
  for (const cube of met) {
    const [wins, losses] = [cube.value, -cube.value].map((points, side) =>
      [1, gammons[side] && gammonsCount(cube, stakes.rules) ? 2 : 1].map((times) => stakes.worth(times * points)),
    );
    list.push({
      wins,
      losses,
      mine: double(cube.value, cube.owner, "opponent"),
      theirs: double(-cube.value, cube.owner, "me"),
    });
  }
  return { list, place };
}

/**
 * My value if I roll from my start without doubling: by stake, and then by their position.
 * With me on roll, a position's row follows from those that I can play to; with them on roll, from that row itself.
 * @param {Side} mine @param {Side} theirs @param {Stake[]} stakes @param {Pause} pause
 */
export async function solve(mine, theirs, stakes, pause) {
  const gammoned = (/** @type {number} */ board) => Number(howMany(board) === CHECKERS);
  const theirRoll = roller(theirs);
  /** @type {Float64Array[][]} */
  const theyRoll = [stakes.map(({ wins }) => Float64Array.from(theirs.boards, (board) => wins[gammoned(board)]))];
  for (let position = 1; ; position++) {
    const held = stakes.map(({ losses }, stake) => {
      const row = myRoll(mine.choices[position], theyRoll, stake);
      row[0] = losses[gammoned(mine.boards[position])];
      return row;
    });
    if (position === mine.starts[0]) return held;
    const theyHold = stakes.map((stake, number) => theirRoll(withDouble(held, number, stake.mine, 1)));
    theyRoll.push(stakes.map((stake, number) => withDouble(theyHold, number, stake.theirs, -1)));
    await pause();
  }
}

/** @param {Choice[]} choices @param {Float64Array[][]} theyRoll @param {number} stake */
function myRoll(choices, theyRoll, stake) {
  const size = theyRoll[0][0].length;
  const [total, best] = [new Float64Array(size), new Float64Array(size)];
  for (const { ways, options } of choices) {
    best.set(theyRoll[options[0]][stake]);
    for (let option = 1; option < options.length; option++) {
      const row = theyRoll[options[option]][stake];
      for (let n = 0; n < size; n++) if (row[n] > best[n]) best[n] = row[n];
    }
    for (let n = 0; n < size; n++) total[n] += ways * best[n];
  }
  for (let n = 0; n < size; n++) total[n] /= THROWS;
  return total;
}

/** Many rolls leave the same options, so each choice is made once, as the lower of a shorter one and one more option. @param {Side} theirs */
function roller({ choices }) {
  /** @type {Map<number, number>} */
  const numbers = new Map();
  /** @param {number} shorter @param {number} option */
  const longer = (shorter, option) => {
    const pair = shorter * choices.length + option;
    if (!numbers.has(pair)) numbers.set(pair, choices.length + numbers.size);
    return numbers.get(pair) ?? 0;
  };
  const picks = Int32Array.from(
    choices.flatMap((some, position) => some.flatMap(({ ways, options }) => [position, ways, options.reduce(longer)])),
  );
  const pairs = Int32Array.from(
    [...numbers.keys()].flatMap((pair) => [Math.floor(pair / choices.length), pair % choices.length]),
  );
  const best = new Float64Array(choices.length + numbers.size);
  return (/** @type {Float64Array} */ row) => {
    best.set(row);
    for (let n = 0, to = row.length; n < pairs.length; n += 2)
      best[to++] = Math.min(best[pairs[n]], best[pairs[n + 1]]);
    const total = new Float64Array(row.length);
    for (let n = 0; n < picks.length; n += 3) total[picks[n]] += picks[n + 1] * best[picks[n + 2]];
    for (let n = 0; n < total.length; n++) total[n] /= THROWS;
    total[0] = row[0];
    return total;
  };
}

/** @param {Float64Array[]} held @param {number} stake @param {Double | undefined} double @param {number} sign 1 if I double, -1 if they do. */
function withDouble(held, stake, double, sign) {
  if (!double) return held[stake];
  const [row, doubled] = [held[stake].slice(), new Float64Array(held[stake].length).fill(sign * double.passed)];
  for (const [number, multiple] of double.played) {
    const played = held[number];
    for (let n = 0; n < row.length; n++) doubled[n] = Math.min(doubled[n], sign * multiple * played[n]);
  }
  // Once they have borne off it is too late to double.
  for (let n = 1; n < row.length; n++) row[n] = sign * Math.max(sign * row[n], doubled[n]);
  return row;
}
