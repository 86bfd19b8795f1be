// Marks a cube action by the equity that it gives up.
import { _ } from "../language/gettext.js";

/** @import { Mark } from "./types.js" */

const [NEAR_ENOUGH, BLUNDER] = [0.02, 0.08];

/**
 * @param {string | null} reply Null is for Show. @param {string} answer
 * @param {(wrong: string) => { cost: number, remark: string }} price @returns {Mark}
 */
export function graded(reply, answer, price) {
  const gaps = { action: answer.toLowerCase() };
  if (reply === null) return { right: false, verdict: _("It is {action}.", gaps) };
  if (reply === answer) return { right: true, verdict: _("Right: it is {action}.", gaps), cost: 0 };
  const { cost, remark } = price(reply);
  if (cost < NEAR_ENOUGH) return { right: true, verdict: _("Near enough: it is {action}.", gaps), remark, cost };
  const verdict = cost < BLUNDER ? _("An error: it is {action}.", gaps) : _("A blunder: it is {action}.", gaps);
  return { right: false, verdict, remark, cost };
}
