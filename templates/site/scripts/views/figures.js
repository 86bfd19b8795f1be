// Numbers as a reader sees them: the twin of views/figures.py.
import { ONE, Ratio } from "../maths/ratio.js";

export const EMPTY = "–";

/** @param {Ratio} value */
export function number(value, places = 2, signed = false) {
  return digits(value.units(places), places, signed);
}

/** Without the zeros at the end. @param {Ratio} value */
export function short(value, places = 2) {
  return number(value, places).replace(/[.,]0*$|([.,]\d*[1-9])0+$/, "$1");
}

/** As 5/9, where that says more than the decimals and can be read. @param {Ratio} value */
export function fraction({ top, bottom }) {
  return bottom > 1n && bottom < 1000n ? `${top}/${bottom}`.replace("-", "−") : "";
}

/** A chance out of 100. What is undecided never rounds to 100 or 0. @param {Ratio} chance */
export function percent(chance, places = 1) {
  const [units, certain] = [chance.units(places + 2), 10n ** BigInt(places + 2)];
  if (units === certain && chance.below(1)) return `>${digits(certain - 1n, places)}`;
  if (units === 0n && chance.above(0)) return `<${digits(1n, places)}`;
  return digits(units, places);
}

/** For a figure that stands alone. @param {string | number} figure */
export function withPercentSign(figure) {
  return LANGUAGE.percentPattern.replace("{}", String(figure));
}

/** A chance and the other side's, which is what the first figure leaves. @param {Ratio} chance */
export function bothPercents(chance) {
  const shown = new Ratio(chance.units(3), 1000n);
  return [percent(chance), percent(ONE.minus(shown.above(0) && shown.below(1) ? shown : chance))];
}

/** A sign stands where the language has it; a word or a code follows. @param {Ratio} amount @param {string} currency */
export function money(amount, currency) {
  if (/^$|[\p{L}.]$/u.test(currency)) return `${number(amount)} ${currency}`.trimEnd();
  return LANGUAGE.moneyPattern.replace(/\{\w+\}/g, (gap) => (gap === "{sign}" ? currency : number(amount)));
}

/** @param {bigint} units @param {number} places */
function digits(units, places, signed = false) {
  const figures = String(units < 0n ? -units : units).padStart(places + 1, "0");
  const sign = units < 0n ? "−" : signed && units ? "+" : "";
  return sign + (places ? figures.slice(0, -places) + LANGUAGE.decimalSign + figures.slice(-places) : figures);
}
