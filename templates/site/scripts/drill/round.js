// The running score, in rounds of ten.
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
    if (!marks.length) return `A round is ${QUESTIONS} questions.`;
    const costs = marks.flatMap(({ cost }) => (cost === undefined ? [] : [Math.round(1000 * cost)]));
    const thousandths = costs.reduce((sum, cost) => sum + cost, 0);
    const lost = costs.length ? `, and ${number(new Ratio(thousandths, 1000), 3)} of equity given up` : "";
    const score = `${marks.filter(({ right }) => right).length} of ${marks.length} right${lost}`;
    return marks.length < QUESTIONS ? `So far: ${score}. ${QUESTIONS - marks.length} to go.` : `Round over: ${score}.`;
  }
}
