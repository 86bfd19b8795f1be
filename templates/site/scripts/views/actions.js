// The cube actions, as a player reads them: the twin of views/actions.py.
import { _, N_ } from "../language/gettext.js";

/** @type {Record<string, string>} */
const VERDICTS = {
  cannot_double: N_("You cannot double"),
  no_double: N_("No double"),
  too_good: N_("Too good to double"),
  double_take: N_("Double, take"),
  double_beaver: N_("Double, beaver"),
  double_pass: N_("Double, pass"),
  take: N_("Take"),
  beaver: N_("Beaver"),
  pass: N_("Pass"),
};

/** @type {Record<string, string>} */
const WITHIN_A_SENTENCE = {
  no_double: N_("no double"),
  too_good: N_("too good"),
  double_take: N_("double, take"),
  double_beaver: N_("double, beaver"),
  double_pass: N_("double, pass"),
};

/** Within a sentence. @param {string} action */
export function actionName(action) {
  return _(WITHIN_A_SENTENCE[action]);
}

/** As a heading or a button. @param {string} action The name of an action, or of the answer to a double. */
export function verdictWords(action) {
  return _(VERDICTS[action]);
}
