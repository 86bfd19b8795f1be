// A settlement, in the words of views/settling.py.
import { money, number, short } from "./figures.js";

/** @import { Cube, Decision } from "../maths/decision.js" */
/** @import { Ratio } from "../maths/ratio.js" */

/** @param {Ratio} value @param {Ratio | null} stake @param {string} currency */
export function headline(value, stake, currency) {
  const owed = value.size().times(stake ?? 1);
  if (owed.units(2) === 0n) return `Nobody pays: the game is ${value.equals(0) ? "" : "all but "}even.`;
  const pays = value.above(0) ? "Your opponent pays you" : "You pay your opponent";
  return `${pays} ${(stake ? money(owed, currency) : points(owed)).replace(/\.$/, "")}.`;
}

/** @param {Decision} decision @param {Cube} cube */
export function actionSentence({ held, answers, doubled, doubleGains }, cube) {
  if (!answers || !doubled) {
    return `You cannot double: ${cube.owner === "opponent" ? "your opponent owns the cube" : "the cube is at its limit"}.`;
  }
  const double = doubleWord(cube);
  const tie = held.equals(doubled.value);
  if (!doubleGains && doubled.answer !== "pass") {
    return `No ${double.toLowerCase()}: leave the cube where it is${tie ? "; turning it is worth the same" : ""}.`;
  }
  if (!doubleGains && !tie) return `Too good to ${double.toLowerCase()}: play on for the gammon.`;
  const either = doubled.answer === "take" && answers.take.equals(answers.pass);
  return `${double}, and your opponent ${either ? "may take or pass: the two are equal" : `should ${doubled.answer}`}.`;
}

/** What it costs to settle without a double that is due. @param {Decision} decision @param {Ratio | null} stake @param {string} currency */
export function turnFirst({ held }, stake, currency) {
  const without = headline(held, stake, currency);
  return `That is with the cube turned. Without the turn: ${without[0].toLowerCase()}${without.slice(1)}`;
}

/** Each thing that can happen now, and its value in points. @param {Decision} decision @param {Cube} cube @param {number} places */
export function choices({ held, answers }, cube, places) {
  const double = doubleWord(cube);
  /** @type {[string, Ratio | undefined][]} */
  const rows = [
    [answers ? `No ${double.toLowerCase()}` : "As it stands", held],
    [`${double}, take`, answers?.take],
    [`${double}, beaver`, answers?.beaver],
    [`${double}, pass`, answers?.pass],
  ];
  return rows.flatMap(([name, value]) => (value ? [[name, number(value, places, true)]] : []));
}

/** @param {Cube} cube */
export function cubeWords({ owner, value }) {
  const held = { me: "You own the cube", opponent: "Your opponent owns the cube" }[owner] ?? "The cube is centred";
  const unusual = owner === "centre" && value > 1 ? ", as after automatic doubles" : "";
  return `${held} on ${value}${unusual}.`;
}

/** @param {Cube} cube */
function doubleWord(cube) {
  return cube.owner === "centre" ? "Double" : "Redouble";
}

/** @param {Ratio} value */
function points(value) {
  const figure = value.equals(value.rounded(2)) ? short(value) : number(value);
  return `${figure} point${figure === "1" ? "" : "s"}`;
}
