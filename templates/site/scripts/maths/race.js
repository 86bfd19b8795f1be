// Any position without contact, exact as far as the command is: the twin of maths/settling/races.py.
import { FINISH, FIRST_OFF, work } from "./bear-in.js";
import { solve, stakesFrom, WIN_CHANCE } from "./bearoff.js";
import { CHECKERS, HOME, least, plays } from "./checkers.js";
import { theirStakes } from "./cube-model.js";
import { Decision } from "./decision.js";
import { outcomes, raceValue, runners, trapped } from "./race-estimate.js";
import { reach } from "./reach.js";
import { cubeChoices, forTheOther, OTHER_SIDE, tidied, withCube } from "./turn.js";

/** @import { Pause } from "./bearoff.js" */
/** @import { Checkers, Play } from "./checkers.js" */
/** @import { Stakes } from "./cube-model.js" */
/** @import { Cube } from "./decision.js" */
/** @import { Wins } from "./race-estimate.js" */
/** @import { Held } from "./turn.js" */
/** @typedef {{ mine: Checkers, theirs: Checkers, dice?: string, doubled?: boolean }} Race */
/** @typedef {{ pairs: number, positions: number, values: number, efficiency: number }} Method The solver's limits, and the cube model's figure for a race. */
/** @typedef {{ wins: number, held: Held, estimate?: Wins[] }} Valued For the side on roll. */
/** @typedef {{ wins: number, decision: Decision, estimate?: Wins[], play?: Play }} Solution */

/** Eight bytes each, so that a phone can hold them. Past this, only the winning chance is exact. */
const MOST_VALUES = 12_000_000;

/**
 * @param {Race} race @param {Cube[]} cubes Those that will be asked about. @param {Stakes} stakes @param {Method} method @param {Pause} pause
 * @returns {Promise<(cube: Cube) => Solution>}
 */
export async function solveRace({ mine, theirs, dice, doubled }, cubes, stakes, method, pause) {
  if (!dice) {
    const taken = doubled ? cubes.map(({ value }) => ({ value: 2 * value, owner: "opponent" })) : [];
    const exact = await solved(mine, [theirs], [...cubes, ...taken], stakes, method, pause);
    const [{ wins, held, estimate }] = exact?.values ?? estimated(mine, [theirs], stakes, method);
    return (cube) => ({ wins: exact?.wins[0] ?? wins, decision: cubeChoices(held, stakes, cube, doubled), estimate });
  }
  // What each play leaves is valued from the side of the opponent, who is then on roll.
  const [others, all] = [theirStakes(stakes), plays(mine, dice)];
  const leaves = (/** @type {Play[]} */ some) => some.map((play) => play.leaves);
  const exact = await solved(theirs, leaves(all), cubes.map(flipped), others, method, pause);
  const options = exact?.values ? all : likely(all, mine);
  const values = exact?.values ?? estimated(theirs, leaves(options), others, method);
  return (cube) => {
    const { value, owner } = flipped(cube);
    const played = values.map(({ held, wins, estimate }, place) => {
      const theirValue = options[place].leaves.length ? withCube(held, others, value, owner) : held(value, owner);
      return { wins, estimate, play: options[place], value: Number(theirValue.toFixed(10)) };
    });
    // Of equal plays, the one that a player would make.
    if (exact) played.sort((a, b) => a.wins - b.wins);
    const best = least(played, (option) => option.value);
    return {
      wins: 1 - (exact ? Math.min(...exact.wins) : best.wins),
      decision: new Decision(tidied(forTheOther(best.value, stakes)), null),
      estimate: best.estimate && [...best.estimate].reverse(),
      play: best.play,
    };
  };
}

/** @param {Cube} cube */
function flipped({ value, owner }) {
  return { value, owner: OTHER_SIDE[owner] };
}

/**
 * The roller against each of the others; null if that is out of reach.
 * @param {Checkers} roller @param {Checkers[]} others @param {Cube[]} cubes @param {Stakes} stakes @param {Method} method @param {Pause} pause
 * @returns {Promise<{ wins: number[], values?: Valued[] } | null>}
 */
async function solved(roller, others, cubes, stakes, method, pause) {
  if ([roller, ...others].some(([highest]) => highest > HOME)) return null;
  const gammons = [others, [roller]].map((sides) => sides.some((side) => side.length === CHECKERS));
  const { list, place } = stakesFrom(cubes, stakes, gammons);
  const sides = reach([roller], others, Math.min(method.pairs, method.values / (list.length + 1)), method.positions);
  if (!sides) return null;
  const [mine, theirs] = sides;
  const [chances] = await solve(mine, theirs, [WIN_CHANCE], pause);
  const wins = theirs.starts.map((start) => chances[start]);
  if (mine.boards.length * theirs.boards.length * list.length > MOST_VALUES) return { wins };
  const rows = await solve(mine, theirs, list, pause);
  const values = theirs.starts.map((start, other) => {
    /** @type {Held} */
    const held = (value, owner) => {
      const [stake, multiple] = place(value, owner);
      return multiple * rows[stake][start];
    };
    return { wins: wins[other], held };
  });
  return { wins, values };
}

/** @param {Checkers} roller @param {Checkers[]} others @param {Stakes} stakes @param {Method} method @returns {Valued[]} */
function estimated(roller, others, stakes, { efficiency }) {
  const [runner] = runners(roller);
  return runners(...others).map((other) => {
    const estimate = outcomes(runner.needs, other.needs);
    return { wins: estimate[0][0], held: raceValue(runner, other, stakes, efficiency), estimate };
  });
}

/** The few plays that do most to win the race, to save the gammon, and to save the backgammon. @param {Play[]} options @param {Checkers} before */
function likely(options, before) {
  const toWin = [...options].sort((a, b) => work(FINISH, a.leaves) - work(FINISH, b.leaves));
  if (before.length < CHECKERS) return toWin.slice(0, 4);
  const toSave = [...toWin].sort((a, b) => work(FIRST_OFF, a.leaves) - work(FIRST_OFF, b.leaves));
  const toEscape = least(toSave, (play) => work(FINISH, trapped(play.leaves)));
  return [...new Set([...toWin.slice(0, 2), ...toSave.slice(0, 2), toEscape])];
}
