// Marks a cube action by the equity that it gives up.
import { _ } from "../language/gettext.js";
import { actionName } from "../views/actions.js";

/** @import { Mark } from "./types.js" */

/** In the order in which the build gives their costs. */
export const ACTIONS = ["no_double", "double_take", "double_pass", "too_good"];
export const SLIGHT_COST = 0.02;
const BLUNDER = 0.08;

/**
 * @param {string | null} reply Null is for Show. @param {string} answer
 * @param {(wrong: string) => { cost: number, remark: string }} price @returns {Mark}
 */
export function graded(reply, answer, price) {
  const gaps = { answer: actionName(answer) };
  if (reply === null) return { right: false, verdict: _("It is {answer}.", gaps) };
  if (reply === answer) return { right: true, verdict: _("Right: it is {answer}.", gaps), cost: 0 };
  const { cost, remark } = price(reply);
  if (cost < SLIGHT_COST) return { right: true, verdict: _("Near enough: it is {answer}.", gaps), remark, cost };
  const verdict = cost < BLUNDER ? _("An error: it is {answer}.", gaps) : _("A blunder: it is {answer}.", gaps);
  return { right: false, verdict, remark, cost };
}
