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

/** As a heading or a button. @param {string} action The name of an action, or of the answer to a double. */
export function verdictWords(action) {
  return _(VERDICTS[action]);
}
