// Changing between "On roll" and "Doubled" keeps the position, and shows it from the other side.

import { Mistake } from "../formats/typed.js";
import { _ } from "../language/gettext.js";
import { ONE } from "../maths/ratio.js";
import { one } from "./dom.js";
import { chanceText, readChance } from "./estimate-fields.js";

/** @import { Form } from "./form.js" */

/** The field that says who is asking. Links hold its name, so that stays as it was released. */
export const SIDE = "chair";
const MIRRORED = [
  ["gammon_wins", "gammon_losses"],
  ["backgammon_wins", "backgammon_losses"],
];

/** @param {Form} form */
export function isDoubled(form) {
  return form.text(SIDE) === "taker";
}

/** @param {Form} form */
export function changeSides(form) {
  const remark = one("#side-remark", HTMLElement);
  form.element.addEventListener("input", ({ target }) => {
    remark.textContent = "";
    if (/** @type {HTMLInputElement} */ (target).name !== SIDE || form.mangled.has(SIDE)) return;
    // With no figures there is no position yet: the reader is only saying who they are.
    if (!["wins", ...MIRRORED.flat()].some((name) => form.text(name))) return;
    for (const [mine, theirs] of [...MIRRORED, ["you", "opponent"]]) {
      const [first, second] = [form.text(mine), form.text(theirs)];
      form.put(mine, second);
      form.put(theirs, first);
    }
    form.put("wins", othersWins(form.text("wins")));
    remark.textContent =
      form.text("play") === "match"
        ? _("The same position from the other side: the score and the figures are swapped.")
        : _("The same position from the other side: the figures are swapped.");
  });
}

/** A figure that cannot be read is dropped, so that it is not mended for the wrong player. @param {string} text */
function othersWins(text) {
  try {
    return text && chanceText(ONE.minus(readChance(text)));
  } catch (error) {
    if (error instanceof Mistake) return "";
    throw error;
  }
}
