// The running score, in rounds of ten.
import { _ } from "../language/gettext.js";
import { Ratio } from "../maths/ratio.js";
import { number } from "../views/figures.js";

/** @import { Mark } from "./types.js" */

const QUESTIONS = 10;

export class Round {
  constructor() {
    /** @type {Mark[]} */
    this.marks = [];
  }

  goOn() {
    if (this.marks.length === QUESTIONS) this.marks = [];
  }

  words() {
    const { marks } = this;
    if (!marks.length) return _("A round is {questions} questions.", { questions: QUESTIONS });
    const costs = marks.flatMap(({ cost }) => (cost === undefined ? [] : [Math.round(1000 * cost)]));
    const thousandths = costs.reduce((sum, cost) => sum + cost, 0);
    const gaps = {
      right: marks.filter(({ right }) => right).length,
      asked: marks.length,
      left: QUESTIONS - marks.length,
    };
    const score = gaps.left
      ? _("So far: {right} of {asked} right, {left} to go.", gaps)
      : _("Round over: {right} of {asked} right.", gaps);
    const lost = _("Equity given up: {cost}.", { cost: number(new Ratio(thousandths, 1000), 3) });
    return costs.length ? `${score} ${lost}` : score;
  }
}
