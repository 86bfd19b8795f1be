// What has been answered, in the form in which it is stored and exported. docs/json.md describes it.
import { Mistake } from "../formats/typed.js";
import { _ } from "../language/gettext.js";

/** @import { Choice, Mark } from "./types.js" */
/** @typedef {{ wins: number, gammons: number, at: number }} Off The errors of an estimate, in points. */
/** @typedef {{ right: number, wrong: number, streak: number, at: number, off?: Off }} Tally `at` is in milliseconds since 1970. */
/** @typedef {Map<string, Tally>} Progress By the drill's name and the question's key, as in "equity:2-4". */

const FORMAT = "cubecards-progress";
const VERSION = 1;
export const DAY = 24 * 60 * 60 * 1000;
/** @type {Tally} */
const UNASKED = { right: 0, wrong: 0, streak: 0, at: 0 };

/** It was written by a later release, and must be left as it is. */
export class TooNew extends Mistake {}

/** The sound tallies, and a count of the others. @param {string} text */
export function readProgress(text) {
  const file = parsed(text);
  if (file?.format === FORMAT && file.version > VERSION) {
    throw new TooNew(_("This progress was saved by a newer release of cubecards. Open it on a site built with that."));
  }
  if (file?.format !== FORMAT || file.version !== VERSION || !isRecord(file.answers)) {
    throw new Mistake(_("This is not a whole progress file. Choose one that Export made."));
  }
  const entries = Object.entries(file.answers);
  const sound = entries.filter(([, tally]) => isTally(tally));
  /** @type {Partial<Choice> | undefined} */
  const choice = isRecord(file.choice) ? file.choice : undefined;
  return { progress: /** @type {Progress} */ (new Map(sound)), choice, damaged: entries.length - sound.length };
}

/** @param {Progress} progress @param {Partial<Choice>} [choice] */
export function progressText(progress, choice) {
  return JSON.stringify({ format: FORMAT, version: VERSION, answers: Object.fromEntries(progress), choice });
}

/**
 * Of two tallies for a question, the later says how it stands. The counts are the larger, not the sum,
 * since one may be a copy of the other.
 * @param {Progress} first @param {Progress} second
 */
export function merged(first, second) {
  const both = new Map(first);
  for (const [key, tally] of second) {
    const other = first.get(key) ?? UNASKED;
    const counts = { right: Math.max(tally.right, other.right), wrong: Math.max(tally.wrong, other.wrong) };
    both.set(key, { ...(tally.at >= other.at ? tally : other), ...counts });
  }
  return both;
}

/** @param {Tally | undefined} before @param {Mark} mark @param {number} now @returns {Tally} */
export function answered(before = UNASKED, { right, off }, now) {
  // Always later than the last, even if the clock has been put back.
  const at = Math.max(now, before.at + 1);
  // A second estimate within a day is from memory, and would hide the player's lean.
  const remembered = before.off && at - before.off.at < DAY;
  const tally = off && !remembered ? { ...before, off: { ...off, at } } : before;
  if (right) return { ...tally, right: before.right + 1, streak: before.streak + 1, at };
  return { ...tally, wrong: before.wrong + 1, streak: 0, at };
}

/**
 * The tally with one answer taken back, and all that has been added since kept.
 * @param {Tally | undefined} now @param {Tally} given As that answer left it. @param {Tally} [before] @returns {Tally | undefined}
 */
export function unanswered(now, given, before = UNASKED) {
  if (!now) return undefined;
  const count = (/** @type {"right" | "wrong"} */ key) => (now[key] > given[key] ? now[key] : before[key]);
  const tally = { ...(now.at > given.at ? now : before), right: count("right"), wrong: count("wrong") };
  return tally.right || tally.wrong ? tally : undefined;
}

/** @param {string} text */
function parsed(text) {
  try {
    return JSON.parse(text);
  } catch {
    return null;
  }
}

/** @param {unknown} value */
function isRecord(value) {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

/** @param {any} value */
function isTally(value) {
  return isRecord(value) && Object.keys(UNASKED).every((key) => Number.isSafeInteger(value[key]) && value[key] >= 0);
}
