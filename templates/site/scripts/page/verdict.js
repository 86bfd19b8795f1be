// The answer as the settlement tools all give it.
import { fraction, number } from "../words/figures.js";
import { actionSentence, choices, cubeWords, headline, turnFirst } from "../words/settling.js";
import { captions, make } from "./dom.js";

/** @import { Decision } from "../maths/decision.js" */
/** @import { Ratio } from "../maths/ratio.js" */
/** @import { Terms } from "./terms.js" */

/**
 * @param {Decision} decision @param {Terms} terms
 * @param {{ situation: string, places?: number, action?: string, beaver?: Ratio, fractions?: boolean }} about
 */
export function verdict(decision, { cube, stake, currency }, about) {
  const { situation, places = 2, action = actionSentence(decision, cube) } = about;
  const rows = choices(decision, cube, about.beaver).map(({ name, value, remark }) =>
    make(
      "tr",
      {},
      make("th", { scope: "row" }, name, ...(remark ? [" ", make("small", {}, remark)] : [])),
      ...(about.fractions ? [make("td", {}, fraction(value))] : []),
      make("td", {}, number(value, places, true)),
    ),
  );
  const advice = make("p", { class: "action" }, action);
  const warning = [make("b", {}, "Turn the cube first."), advice, ...captions(turnFirst(decision, stake, currency))];
  return {
    answer: [
      make("p", { class: "headline" }, headline(decision.value, stake, currency)),
      decision.doubleGains ? make("div", { class: "notice-box" }, ...warning) : advice,
    ],
    working: [
      make("div", { class: "working" }, make("table", {}, make("caption", {}, "Points for you, on roll"), ...rows)),
      ...captions(`${situation} ${cubeWords(cube)}`),
    ],
  };
}
