// The 36 throws as buttons. A tap takes both ways of throwing a roll.
import { all } from "./dom.js";

const buttons = all(".rolls button", HTMLButtonElement);

/** @param {(roll: string) => void} tapped */
export function onRoll(tapped) {
  for (const button of buttons) button.addEventListener("click", () => tapped(button.value));
}

/** @param {(roll: string) => string} markOf A sign to show on the roll, or nothing. */
export function markRolls(markOf) {
  for (const button of buttons) {
    const mark = markOf(button.value);
    button.dataset.mark = mark;
    button.setAttribute("aria-pressed", String(Boolean(mark)));
  }
}
