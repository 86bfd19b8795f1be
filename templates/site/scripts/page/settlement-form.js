// What the settlement calculator and the race calculator share: the terms, a position, and the answer.
import { _ } from "../language/gettext.js";
import { allows } from "../maths/decision.js";
import { readConditions, rulesWords } from "./conditions.js";
import { commandsFor, offerCommands } from "./contact.js";
import { captions, one } from "./dom.js";
import { followId } from "./id-fields.js";
import { raceFields, readRace } from "./race-fields.js";
import { askOwnerOnRaise, readTerms, whoOwns } from "./terms.js";
import { prompt, verdictOn } from "./verdict.js";

/** @import { Conditions } from "./conditions.js" */
/** @import { Form } from "./form.js" */
/** @import { Game } from "./games.js" */
/** @import { Terms } from "./terms.js" */

/** @param {Form} form */
export function settlementFields(form) {
  raceFields(form);
  askOwnerOnRaise(form);
  const unusual = ["play", "limit"].some((name) => form.text(name) !== form.defaults.get(name));
  one("#more-terms", HTMLDetailsElement).open = unusual;
}

/** @param {Form} form @param {boolean} rough */
export function settlePosition(form, rough) {
  const pasted = followId(form);
  const [conditions, terms] = [readConditions(form), readTerms(form)];
  offerCommands(pasted ? commandsFor(pasted) : []);
  return settle(form, readRace(form, conditions, terms.cube, pasted), conditions, terms, rough);
}

/** @param {Form} form @param {Game | string} game @param {Conditions} conditions @param {Terms} terms */
export async function settle(form, game, conditions, terms, rough = false) {
  const [{ rules, score }, { cube }] = [conditions, terms];
  if (score?.crawford && cube.value > 1) form.object("cube", _("In the Crawford game the cube stays on 1."));
  if (!score && !allows(rules, cube.value)) {
    form.object("cube", _("This cube is past the limit of {limit}.", { limit: rules.cube_limit }));
  }
  // A match is not paid by the point.
  one("#stake", HTMLElement).toggleAttribute("disabled", Boolean(score) && !form.faults.has("stake"));
  if (form.mistaken) return {};
  if (typeof game === "string") return prompt(game);
  if (!cube.owner) return whoOwns(cube);
  return { ...(await verdictOn(game, terms, rough)), rules: captions(rulesWords(conditions)) };
}
