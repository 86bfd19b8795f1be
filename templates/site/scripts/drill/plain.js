// Marks a question whose answer the build wrote: a number to type, or a choice to tap.

import { Mistake, quoted, readAmount } from "../formats/typed.js";
import { Ratio } from "../maths/ratio.js";
import { captions, make } from "../page/dom.js";
import { short } from "../views/figures.js";

/** @import { Drill, Posed, Question, Scale } from "./types.js" */

/** @param {Drill} drill @param {string} length @returns {(question: Question) => Posed} */
export function plainPoser({ scale, rules, letters }, length) {
  const lines = rules.map(([label, words]) => make("div", {}, make("dt", {}, label), make("dd", {}, words)));
  const formula = make("div", { class: "rule" }, make("dl", {}, ...lines), ...captions(letters));
  return ({ answer, value, steps }) => ({
    answer,
    position: [],
    aid: rules.length ? { title: "The formula", content: [formula] } : null,
    mark(reply) {
      let wrong = reply === answer ? null : "No. ";
      if (reply === null) wrong = "";
      else if (scale && value) wrong = howWrong(reply, Ratio.of(value), scale, length);
      const said = scale ? answer : answer.toLowerCase();
      return { right: wrong === null, verdict: wrong === null ? `Right: it is ${said}.` : `${wrong}It is ${said}.` };
    },
    working: () => (steps.length ? [make("ul", {}, ...steps.map((step) => make("li", {}, step)))] : []),
  });
}

/** Null if it is near enough. @param {string} reply @param {Ratio} value @param {Scale} scale @param {string} length */
function howWrong(reply, value, scale, length) {
  const text = reply.trim();
  const typed = readAmount(scale.unit === "%" ? text.replace(/\s*%$/, "") : text);
  const [error, tolerance] = [typed.minus(value), readAmount(scale.tolerances[length])];
  if (!error.size().above(tolerance)) return null;
  if (scale.unit === "%" && typed.above(0) && !typed.above(1)) {
    throw new Mistake(`Did you mean ${short(typed.times(100))}%? Give a percentage, as in ${scale.example}.`);
  }
  const whole = tolerance.equals(0);
  if (typed.below(scale.least) || typed.above(scale.most) || (whole && typed.bottom !== 1n)) {
    const [least, most] = [scale.least, scale.most].map((limit) => short(new Ratio(limit)));
    const kind = scale.unit === "%" ? "percentage" : whole ? "whole number" : "number";
    throw new Mistake(
      `${quoted(text)} cannot be right. Give a ${kind} from ${least} to ${most}, as in ${scale.example}.`,
    );
  }
  return `Too ${error.above(0) ? "high" : "low"}. `;
}
