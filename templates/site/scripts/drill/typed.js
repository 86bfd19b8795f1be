// A figure typed as an answer.
import { readAmount } from "../formats/typed.js";

/** No answer reaches a thousand, so 1,778 can only be a decimal. @param {string} text */
export function readFigure(text) {
  return readAmount(text.replace(/^([-−+]?\d+),(\d{3})$/, "$1.$2"));
}
