// Marks a question whose answer the build wrote: a number to type, or a choice to tap.

import { Mistake, quoted, readAmount } from "../formats/typed.js";
import { _ } from "../language/gettext.js";
import { Ratio } from "../maths/ratio.js";
import { captions, make } from "../page/dom.js";
import { actionName } from "../views/actions.js";
import { short } from "../views/figures.js";
import { readFigure } from "./typed.js";

/** @import { Drill, Posed, Question, Scale } from "./types.js" */

/** @param {Drill} drill @param {string} length @returns {(question: Question) => Posed} */
export function plainPoser({ scale, rules, letters }, length) {
  const lines = rules.map(([label, words]) => make("div", {}, make("dt", {}, label), make("dd", {}, words)));
  const formula = make("div", { class: "rule" }, make("dl", {}, ...lines), ...captions(letters));
  return ({ answer, action, value, steps }) => ({
    action,
    position: [],
    aid: rules.length ? { title: _("The formula"), content: [formula] } : null,
    mark(reply) {
      const gaps = { answer: action ? actionName(action) : answer };
      if (reply === null) return { right: false, verdict: _("It is {answer}.", gaps) };
      const right = { right: true, verdict: _("Right: it is {answer}.", gaps) };
      if (!scale || !value) return reply === action ? right : { right: false, verdict: _("No. It is {answer}.", gaps) };
      const error = errorOf(reply, Ratio.of(value), scale, length);
      if (!error) return right;
      const verdict = error.above(0) ? _("Too high. It is {answer}.", gaps) : _("Too low. It is {answer}.", gaps);
      return { right: false, verdict };
    },
    working: () => (steps.length ? [make("ul", {}, ...steps.map((step) => make("li", {}, step)))] : []),
  });
}

/** Null if it is near enough. @param {string} reply @param {Ratio} value @param {Scale} scale @param {string} length */
function errorOf(reply, value, scale, length) {
  const text = reply.trim();
  const typed = readFigure(scale.percent ? text.replace(/\s*%$/, "") : text);
  const [error, tolerance] = [typed.minus(value), readAmount(scale.tolerances[length])];
  if (!error.size().above(tolerance)) return null;
  const example = short(readAmount(scale.example));
  if (scale.percent && typed.above(0) && !typed.above(1)) {
    const meant = short(typed.times(100));
    throw new Mistake(_("Did you mean {meant}%? Give a percentage, as in {example}.", { meant, example }));
  }
  const whole = tolerance.equals(0);
  if (typed.below(scale.least) || typed.above(scale.most) || (whole && typed.bottom !== 1n)) {
    const [least, most] = [scale.least, scale.most].map((limit) => short(new Ratio(limit)));
    const gaps = { least, most, example };
    let cure = _("Give a number from {least} to {most}, as in {example}.", gaps);
    if (scale.percent) cure = _("Give a percentage from {least} to {most}, as in {example}.", gaps);
    else if (whole) cure = _("Give a whole number from {least} to {most}.", gaps);
    throw new Mistake(`${_("{typed} will not do.", { typed: quoted(text) })} ${cure}`);
  }
  return error;
}
