// A settlement: the twin of views/settling.py.

import { money, number, short } from "./figures.js";
import { words } from "./say.js";

/** @import { Cube, Decision } from "../maths/decision.js" */
/** @import { Ratio } from "../maths/ratio.js" */

const say = words("settling");

/** @param {Ratio} value @param {Ratio | null} stake @param {string} currency */
export function headline(value, stake, currency) {
  const owed = value.size().times(stake ?? 1);
  if (owed.units(2) === 0n) return say(value.equals(0) ? "even" : "all_but_even");
  return say(value.above(0) ? "paid" : "paying", { amount: stake ? money(owed, currency) : points(owed) });
}

/** @param {Decision} decision @param {Cube} cube */
export function actionSentence({ held, answers, doubled, doubleGains }, cube) {
  if (!answers || !doubled) return say(cube.owner === "opponent" ? "not_yours" : "at_limit");
  const double = doubleWord(cube);
  const tie = held.equals(doubled.value);
  if (!doubleGains && doubled.answer !== "pass") return say(tie ? "hold_or_turn" : "hold", double);
  if (!doubleGains && !tie) return say("too_good", double);
  const either = doubled.answer === "take" && answers.take.equals(answers.pass);
  return say(`then_${either ? "either" : doubled.answer}`, double);
}

/** What it costs to settle without a double that is due. @param {Decision} decision @param {Ratio | null} stake @param {string} currency */
export function turnFirst({ held }, stake, currency) {
  const without = headline(held, stake, currency);
  return `That is with the cube turned. Without the turn: ${without[0].toLowerCase()}${without.slice(1)}`;
}

/**
 * Each thing that can happen now, its value in points, and any remark.
 * @param {Decision} decision @param {Cube} cube @param {Ratio} [beaver] Its value, where the house plays none.
 */
export function choices({ held, answers }, cube, beaver) {
  const double = doubleWord(cube);
  /** @type {[string, Ratio | undefined, string?][]} */
  const rows = [
    [say(answers ? "row_hold" : "row_stands", double), held],
    [say("row_take", double), answers?.take],
    [say("row_beaver", double), answers?.beaver ?? beaver, answers?.beaver ? "" : say("no_beavers")],
    [say("row_pass", double), answers?.pass],
  ];
  return rows.flatMap(([name, value, remark = ""]) => (value ? [{ name, value, remark }] : []));
}

/** @param {Cube} cube */
export function cubeWords({ owner, value }) {
  return `${say(owner === "centre" && value > 1 ? "cube_automatic" : `cube_${owner}`, { cube: value })}.`;
}

/** @param {Cube} cube */
function doubleWord(cube) {
  const word = say(cube.owner === "centre" ? "double" : "redouble");
  return { Double: word, double: word.toLowerCase() };
}

/** @param {Ratio} value */
function points(value) {
  const figure = value.equals(value.rounded(2)) ? short(value) : number(value);
  return `${figure} point${figure === "1" ? "" : "s"}`;
}
