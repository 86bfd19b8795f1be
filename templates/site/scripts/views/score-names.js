// A score, as a player reads it: the twin of views/score_names.py.
import { _ } from "../language/gettext.js";

/** @import { Score } from "../maths/score.js" */

/** @param {Score} score */
export function scoreName({ mine, theirs, doubleMatchPoint, crawford, post }) {
  const away = _("{mine}-away {theirs}-away", { mine, theirs });
  if (doubleMatchPoint) return `${away}, ${_("double match point")}`;
  if (crawford) return `${away}, ${_("Crawford game")}`;
  return post ? `${away}, ${_("post-Crawford")}` : away;
}

/** @param {number} needs */
export function awayName(needs) {
  return _("{needs}-away", { needs });
}
