// Why there is no figure, as a player reads it: the twin of views/reasons.py.
import { _, N_ } from "../language/gettext.js";

/** @import { NoFigure, Reason } from "../maths/table.js" */

/** @type {Record<Exclude<Reason, "remark">, string>} */
const REASONS = {
  crawford: N_("There is no cube in the Crawford game."),
  double_match_point: N_("At double match point the game decides the match, so the cube does not matter."),
  dead_for_doubler: N_("The cube is dead for the doubler, who wins the match without it."),
  dead_for_me: N_("The cube is dead for you: a win already takes the match."),
  leader_holds: N_("After the Crawford game the leader never doubles."),
  at_limit: N_("The house limit is {limit}, so the cube cannot be turned from {cube}."),
  no_redouble: N_("No such redouble can happen: a player who is that near to winning never turns the cube to {cube}."),
  leads_out_of_range: N_("{title} is out of range at a score that this game can lead to."),
  too_coarse: N_("{title} is too coarse here: its figures do not rise with the points won."),
};

/** @param {{ reason: NoFigure["reason"], gaps?: NoFigure["gaps"] }} error */
export function why({ reason, gaps = {} }) {
  return reason === "remark" ? String(gaps.remark) : _(REASONS[reason], gaps);
}
