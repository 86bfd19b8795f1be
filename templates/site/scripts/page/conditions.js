// What a game is played under: house rules for money, or a match score.

import { _ } from "../language/gettext.js";
import { Match, Money } from "../maths/cube-model.js";
import { scoreName } from "../views/score-names.js";
import { one } from "./dom.js";
import { given } from "./figures.js";
import { readScore, readTable } from "./score-fields.js";

/** @import { Stakes } from "../maths/cube-model.js" */
/** @import { HouseRules } from "../maths/decision.js" */
/** @import { Score } from "../maths/score.js" */
/** @import { Form } from "./form.js" */
/** @typedef {{ rules: HouseRules, score?: Score, stakes: () => Promise<Stakes> }} Conditions */

/** A form with no field for the cube limit keeps the club's. @param {Form} form @returns {HouseRules} */
export function readRules(form) {
  return {
    jacoby: form.text("jacoby") === "yes",
    beavers: form.text("beavers") === "yes",
    cube_limit: form.defaults.has("limit") ? Number(form.text("limit")) || null : given.rules.cube_limit,
  };
}

/** Shows the fields for money or those for a match, and reads them. @param {Form} form @returns {Conditions} */
export function readConditions(form, moneyOnly = false) {
  const [match, rules] = [!moneyOnly && form.text("play") === "match", readRules(form)];
  if (form.defaults.has("play")) one("#score", HTMLElement).hidden = !match;
  one("#house-rules", HTMLElement).hidden = match;
  document.getElementById("limit-field")?.toggleAttribute("hidden", match);
  const score = match ? readScore(form) : undefined;
  return { rules, score, stakes: async () => (score ? new Match(await readTable(form), score) : new Money(rules)) };
}

/** Every money answer says its rules, since they can change it. @param {{ rules: HouseRules, score?: Score }} conditions */
export function rulesWords({ score, rules: { jacoby, beavers, cube_limit: limit } }) {
  if (score) return "";
  const played = [
    [_("For money, with no Jacoby rule and no beavers."), _("For money, with beavers and no Jacoby rule.")],
    [_("For money, with the Jacoby rule and no beavers."), _("For money, with the Jacoby rule and beavers.")],
  ][Number(jacoby)][Number(beavers)];
  return limit ? `${played} ${_("The cube stops at {limit}.", { limit })}` : played;
}

/** The score and the table, so that a slip in either shows. @param {Stakes} stakes */
export function scoreWords(stakes) {
  if (!(stakes instanceof Match)) return [];
  const { title, unequal } = stakes.table.data;
  return [
    _("The score is {score}, yours first, on {table}.", { score: scoreName(stakes.score), table: title }),
    unequal ? _("The players are unequal: you are the player in the table’s rows.") : "",
  ];
}
