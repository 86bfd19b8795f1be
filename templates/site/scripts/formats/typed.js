// Numbers as people type them.

import { _ } from "../language/gettext.js";
import { Ratio } from "../maths/ratio.js";
import { short } from "../views/figures.js";

/** What was typed cannot be used; the message says what would do. */
export class Mistake extends Error {}

/** @param {string} text */
export function quoted(text) {
  // Translators: your language's quotation marks, around what the reader typed.
  return _("“{text}”", { text: text.length > 24 ? `${text.slice(0, 24)}…` : text });
}

/** @param {string} text @param {number} least @param {number} most */
export function readWhole(text, least, most) {
  if (/^\d{1,6}$/.test(text) && Number(text) >= least && Number(text) <= most) return Number(text);
  const cure = _("Give a whole number from {least} to {most}.", { least, most });
  throw new Mistake(text ? `${_("{typed} will not do.", { typed: quoted(text) })} ${cure}` : cure);
}

/** With a decimal point or a decimal comma. @param {string} text */
export function readAmount(text) {
  const plain = text.replace("−", "-");
  if (/^[-+]?[1-9]\d{0,2},\d{3}$/.test(plain)) throw twoWays(text);
  const found = /^([-+]?)(?=[.,]?\d)(\d{0,15})(?:[.,](\d{0,15}))?$/.exec(plain);
  if (!found) {
    const cure = _("Write digits only, as in 10 or {example}.", { example: short(new Ratio(5, 2)) });
    throw new Mistake(text ? `${_("{typed} is not a number.", { typed: quoted(text) })} ${cure}` : cure);
  }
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
  if (amount.below(0)) throw new Mistake(_("This cannot be under 0."));
  return amount;
}

/** What one point is worth, or null to answer in points. @param {string} text */
export function readStake(text) {
  const stake = text ? (readFraction(text) ?? readMoney(text)) : null;
  if (stake && !stake.above(0)) throw new Mistake(_("Give what one point is worth, above 0, or leave this empty."));
  return stake;
}

/** @param {string} text */
function twoWays(text) {
  return new Mistake(
    _("{typed} could be two different numbers. Write it with no thousands separator.", { typed: quoted(text) }),
  );
}
