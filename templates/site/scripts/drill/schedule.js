// Which question comes next.
import { DAY } from "./progress.js";

/** @import { Tally } from "./progress.js" */

/** So many other questions come between a miss and its return. */
export const GAP = 2;

/**
 * A miss comes back first. The rest are drawn by how often they come up in play, and how much they have faded.
 * @template {{ key: string, weight: number }} Question
 * @param {Question[]} questions @param {(question: Question) => Tally | undefined} tallyOf
 * @param {string[]} recent The keys last asked, latest first. @param {number} now
 */
export function nextQuestion(questions, tallyOf, recent, now) {
  const resting = recent.slice(0, Math.min(GAP, questions.length - 1));
  const ready = questions.filter((question) => !resting.includes(question.key));
  const missed = ready.filter((question) => tallyOf(question)?.streak === 0);
  // Not twice running, or a few hard ones would crowd out everything new.
  const lastWasRetry = questions.some((question) => question.key === recent[0] && recent.indexOf(question.key, 1) > 0);
  if (missed.length && !lastWasRetry) {
    return missed.reduce((oldest, other) => ((tallyOf(other)?.at ?? 0) < (tallyOf(oldest)?.at ?? 0) ? other : oldest));
  }
  const weights = ready.map((question) => question.weight * faded(tallyOf(question), now));
  let drawn = Math.random() * weights.reduce((sum, weight) => sum + weight);
  for (const [place, weight] of weights.entries()) {
    drawn -= weight;
    if (drawn < 0) return ready[place];
  }
  return ready[0];
}

/** From near 0 for what was just answered rightly, to 1. Each right answer makes it last twice as long.
 * @param {Tally | undefined} tally @param {number} now */
function faded(tally, now) {
  if (!tally?.streak) return 1;
  const streak = Math.min(tally.streak, 8);
  return Math.min(1, 4 ** -streak + Math.max(0, now - tally.at) / (DAY * 2 ** streak));
}
