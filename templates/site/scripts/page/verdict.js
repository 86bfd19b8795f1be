// The cube and the stake as the settlement tools ask for them, and the answer as they all give it.
import { actionSentence, choices, cubeWords, headline, turnFirst } from "../words/settling.js";
import { readStake } from "../words/typed.js";
import { captions, make } from "./dom.js";
import { given } from "./figures.js";

/** @import { Cube, Decision } from "../maths/decision.js" */
/** @import { Ratio } from "../maths/ratio.js" */
/** @import { Form } from "./form.js" */
/** @typedef {{ cube: Cube, stake: Ratio | null }} Terms */

/** @param {Form} form @returns {Terms} */
export function readTerms(form) {
  return {
    cube: { value: Number(form.text("cube")), owner: form.text("owner") },
    stake: form.read("stake", readStake) ?? null,
  };
}

/**
 * @param {Decision} decision @param {Terms} terms
 * @param {{ situation: string, places?: number, action?: string }} about
 */
export function verdict(decision, { cube, stake }, { situation, places = 2, action = actionSentence(decision, cube) }) {
  const rows = choices(decision, cube, places).map(([name, value]) =>
    make("tr", {}, make("th", { scope: "row" }, name), make("td", {}, value)),
  );
  const advice = make("p", { class: "action" }, action);
  const warning = [
    make("b", {}, "Turn the cube first."),
    advice,
    ...captions(turnFirst(decision, stake, given.currency)),
  ];
  return {
    answer: [
      make("p", { class: "headline" }, headline(decision.value, stake, given.currency)),
      decision.doubleGains ? make("div", { class: "notice-box" }, ...warning) : advice,
    ],
    working: [
      make("div", { class: "working" }, make("table", {}, make("caption", {}, "Points for you, on roll"), ...rows)),
      ...captions(`${situation} ${cubeWords(cube)}`),
    ],
  };
}
