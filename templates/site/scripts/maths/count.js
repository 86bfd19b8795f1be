// The rule for the head: the twin of maths/cube/count.py, which gives it its constants.
import { Match } from "./cube-model.js";
import { ONE, Ratio, ZERO } from "./ratio.js";
import { Score } from "./score.js";
import { Situation } from "./window.js";

/** @import { Outcomes } from "./cube-model.js" */
/**
 * @typedef {Record<"double" | "cash" | "myGammon" | "theirGammon" | "playOn" | "leastGammons", Ratio>
 *   & { readAt: Score | null }} CountRule A window as it is printed.
 */

/** @param {Situation} situation @returns {CountRule} */
export function countRule(situation) {
  const [{ stakes, given }, cube] = [situation, situation.cube.value];
  const { playOn, playOnToWin, leastGammons, floors } = given.count;
  const readAt = stakes instanceof Match ? scaledScore(stakes.score, cube, given.count) : null;
  const read = stakes instanceof Match && readAt ? new Match(stakes.table, readAt) : stakes;
  const found = new Situation(read, cube, given).window();

  function weight() {
    if (!(read instanceof Match)) return found.gammonPrice.above(0) ? Ratio.of(playOn) : ZERO;
    if (!(cube in floors)) return found.gammonPrice.rounded(1);
    if (read.score.post && cube === 1 && read.score.mine % 2) return ZERO;
    return Ratio.of(read.score.mine === 2 * cube ? playOnToWin : playOn);
  }

  return {
    double: found.double.rounded(2),
    cash: found.cash.rounded(2),
    myGammon: found.myGammon.rounded(1),
    theirGammon: found.theirGammon.rounded(1),
    playOn: weight(),
    leastGammons: Ratio.of(leastGammons),
    readAt,
  };
}

/** Null where the score is read as it is. @param {Score} score @param {number} cube @param {Situation["given"]["count"]} count */
function scaledScore({ mine, theirs, oneAway, post }, cube, { reach, floors }) {
  const longer = Math.max(mine, theirs);
  if (longer <= reach || !(cube in floors)) return null;
  if (oneAway) {
    const alike = reach - ((longer - reach) % 2);
    return cube === 1 ? new Score(Math.min(mine, alike), Math.min(theirs, alike), post) : null;
  }
  const scaled = (/** @type {number} */ needs) =>
    Math.max(Math.round((needs * reach) / longer), Math.min(needs, floors[cube]));
  return new Score(scaled(mine), scaled(theirs));
}

/** @param {CountRule} rule @param {Outcomes} outcomes */
export function countOf({ myGammon, theirGammon }, { wins, gammonWins, gammonLosses }) {
  return wins.plus(myGammon.times(gammonWins)).minus(theirGammon.times(gammonLosses));
}

/** @param {CountRule} rule @param {Outcomes} outcomes */
export function seesGammons({ playOn, leastGammons }, { gammonWins }) {
  return playOn.above(0) && !gammonWins.below(leastGammons);
}

/** What is set against my losses; null with no pass, or no gammon to play for. @param {CountRule} rule @param {Outcomes} outcomes */
export function forPlayingOn(rule, outcomes) {
  const above = countOf(rule, outcomes).minus(rule.cash);
  if (!above.above(0) || !seesGammons(rule, outcomes)) return null;
  return rule.playOn.times(outcomes.gammonWins).plus(above.times(new Ratio(1, 2)));
}

/** The name of the action. @param {CountRule} rule @param {Outcomes} outcomes */
export function actionByCount(rule, outcomes) {
  const count = countOf(rule, outcomes);
  if (!count.above(rule.cash)) return count.below(rule.double) ? "no_double" : "double_take";
  return forPlayingOn(rule, outcomes)?.above(ONE.minus(outcomes.wins)) ? "too_good" : "double_pass";
}
