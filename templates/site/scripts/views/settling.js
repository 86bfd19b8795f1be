// A settlement: the twin of views/settling.py.

import { actionOf } from "../maths/decision.js";
import { money, number, short } from "./figures.js";
import { words } from "./say.js";

/** @import { Play } from "../maths/checkers.js" */
/** @import { Answers, Cube, Decision } from "../maths/decision.js" */
/** @import { Score } from "../maths/score.js" */
/** @import { Ratio } from "../maths/ratio.js" */

const say = words("settling");

/** @param {Ratio} value @param {Ratio | null} stake @param {string} currency */
export function headline(value, stake, currency) {
  const owed = value.size().times(stake ?? 1);
  if (owed.units(2) === 0n) return say(value.equals(0) ? "even" : "all_but_even");
  return say(value.above(0) ? "paid" : "paying", { amount: stake ? money(owed, currency) : points(owed) });
}

/** @param {Decision} decision @param {Cube} cube */
export function actionSentence(decision, cube) {
  const [{ held, answers, doubled }, action] = [decision, actionOf(decision)];
  if (!answers || !doubled) return say(cube.owner === "opponent" ? "not_yours" : "at_limit");
  const double = doubleWord(cube);
  if (action === "too_good") return say(action, double);
  if (action === "no_double") return say(held.equals(doubled.value) ? "hold_or_turn" : "hold", double);
  const either = doubled.answer === "take" && answers.take.equals(answers.pass);
  return say(`then_${either ? "either" : doubled.answer}`, double);
}

/** The right answer to a turn that waits for one. @param {string} offer @param {{ doubled: { answer: string } | null, answers: Answers | null }} choice */
export function offerSentence(offer, { doubled, answers }) {
  const either = doubled?.answer === "take" && answers?.take.equals(answers.pass);
  const who = offer === "beaver" ? "You" : "Your opponent";
  const advice = say(either ? "answer_either" : "answer", { who, offer, answer: doubled?.answer });
  const passed = doubled?.answer === "beaver" && answers?.beaver?.equals(answers.pass.times(-2));
  return passed ? `${advice} ${say("answer", { who: "You", offer: "beaver", answer: "pass" })}` : advice;
}

/** @param {Play} play */
export function playSentence({ moves }) {
  return say("play", { play: moves.map(([from, to]) => `${from}/${to || "off"}`).join(" ") });
}

/** Why there is no double at this score. @param {Score} score @param {Cube} cube */
export function deadCube(score, cube) {
  if (score.crawford) return words("take_points")("crawford");
  return say(cube.owner === "opponent" ? "not_yours" : "dead");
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
