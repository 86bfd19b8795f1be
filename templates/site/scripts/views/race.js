// What an estimate assumes and how far off it may be: the twin of views/situation.py and views/race.py.
import { sum } from "../maths/checkers.js";
import { isight } from "../maths/isight.js";
import { exactly } from "../maths/ratio.js";
import { number, short } from "./figures.js";
import { words } from "./say.js";

/** @import { Checkers } from "../maths/checkers.js" */
/** @import { Wins } from "../maths/race-estimate.js" */
/** @typedef {{ value: number, wins?: number }} Doubt */
/** @typedef {{ double: number, redouble: number, take: number, shortest: number }} Thresholds Of the Isight count. */

const say = words("race");
const SHOWN = 0.0005;

/** @param {string} key @param {Doubt} doubt */
export function likelyError(key, { value, wins = 0 }, inMatch = false) {
  const points = inMatch
    ? `${number(exactly(Math.max(100 * value, 0.1)), 1)} percentage points`
    : `${number(exactly(Math.max(value, 0.01)))} points`;
  return say(key, { points, wins: short(exactly(100 * wins)) });
}

/** Those that come to a tenth of a percent. @param {Wins[]} chances */
export function gammonWords(chances) {
  return chances.flatMap(([, gammons, backgammons], side) => {
    const key = `${backgammons >= SHOWN ? "back" : ""}gammon_${side ? "losses" : "wins"}`;
    const [many, few] = [gammons, backgammons].map((chance) => short(exactly(100 * chance), 1));
    return gammons >= SHOWN ? [say(key, { gammons: many, backgammons: few })] : [];
  });
}

/** @param {number} wins */
export function aboutWinning(wins) {
  return say("about_win_chance", { wins: number(exactly(100 * wins), 1) });
}

/** @param {Checkers} mine @param {Checkers} theirs */
export function pipWords(mine, theirs) {
  return say("pips", { mine: sum(mine), theirs: sum(theirs) });
}

/**
 * What a player could work out at the board.
 * @param {Checkers} mine @param {Checkers} theirs @param {string} owner Empty for no advice on the cube.
 * @param {Thresholds} from @param {Record<string, string>} actions
 */
export function countWords(mine, theirs, owner, from, actions) {
  const counts = isight(mine, theirs);
  const { chance } = counts;
  if (counts.mine < from.shortest || !chance.above(0) || !chance.below(100)) return [say("isight_counts", counts)];
  const worked = say("isight", { ...counts, chance: short(chance, 1) });
  if (!owner) return [worked];
  const answer = chance.above(from.take) ? "double_pass" : "double_take";
  const action = chance.below(owner === "me" ? from.redouble : from.double) ? "no_double" : answer;
  return [worked, say("isight_action", { action: actions[action] })];
}
