// Numbers as people type them.
import { Ratio } from "../maths/ratio.js";

/** What was typed cannot be used; the message says what would do. */
export class Mistake extends Error {}

/** @param {string} text */
export function quoted(text) {
  return `“${text.length > 24 ? `${text.slice(0, 24)}…` : text}”`;
}

/** @param {string} text @param {number} least @param {number} most */
export function readWhole(text, least, most) {
  if (/^\d{1,6}$/.test(text) && Number(text) >= least && Number(text) <= most) return Number(text);
  throw new Mistake(`${text ? `${quoted(text)} will not do. ` : ""}Give a whole number from ${least} to ${most}.`);
}

/** With a decimal point or a decimal comma. @param {string} text */
export function readAmount(text) {
  const plain = text.replace("−", "-");
  if (/^[-+]?[1-9]\d{0,2},\d{3}$/.test(plain)) throw twoWays(text);
  const found = /^([-+]?)(?=[.,]?\d)(\d{0,15})(?:[.,](\d{0,15}))?$/.exec(plain);
  if (!found)
    throw new Mistake(`${text ? `${quoted(text)} is not a number. ` : ""}Write digits only, as in 10 or 2.5.`);
  const [, sign, whole, part = ""] = found;
  return new Ratio(BigInt(whole + part) * (sign === "-" ? -1n : 1n), 10n ** BigInt(part.length));
}

/** As in 1/2, 1 1/2 or ½. Undefined for any other text. @param {string} text */
export function readFraction(text) {
  const plain = text
    .replace(/[¼-¾⅐-⅞]/, " $&")
    .normalize("NFKC")
    .replace("−", "-")
    .trim();
  const [, sign, whole = 0, top, bottom] =
    /^([-+]?) ?(?:(\d{1,6}) +)?(\d{1,6}) ?[/⁄] ?([1-9]\d{0,5})$/.exec(plain) ?? [];
  if (!top) return undefined;
  return new Ratio(Number(top), Number(bottom)).plus(Number(whole)).times(sign === "-" ? -1 : 1);
}

const CURRENCY = "(\\p{L}{0,2}\\p{Sc}|\\p{L}{2,3}\\.?)";
const MONEY = new RegExp(`^(?:${CURRENCY}\\s*[-−+]?\\d[\\d.,]*|[-−+]?[\\d.,]+\\s*${CURRENCY})$`, "u");

/** A sign or a short word on either side of an amount, as in €5, R$ 5 or 5 kr. @param {string} text */
export function currencySign(text) {
  const [, before, after] = MONEY.exec(text) ?? [];
  return before ?? after ?? "";
}

/** A stake or a prize, where 1.000 is as likely to be a thousand as one. @param {string} typed */
export function readMoney(typed) {
  const text = typed.replace(currencySign(typed), "").trim();
  if (/^\+?[1-9]\d{0,2}\.\d{3}$/.test(text)) throw twoWays(text);
  const amount = readAmount(text);
  if (amount.below(0)) throw new Mistake("This cannot be under 0.");
  return amount;
}

/** What one point is worth, or null to answer in points. @param {string} text */
export function readStake(text) {
  const stake = text ? (readFraction(text) ?? readMoney(text)) : null;
  if (stake && !stake.above(0)) throw new Mistake("Give what one point is worth, above 0, or leave this empty.");
  return stake;
}

/** @param {string} text */
function twoWays(text) {
  return new Mistake(`${quoted(text)} could be two different numbers. Write it with no thousands separator.`);
}
