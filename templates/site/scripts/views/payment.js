// Paying in whole or half points by a throw of the dice: the twin of maths/settling/payment.py and views/payment.py.
import { _, N_, pgettext } from "../language/gettext.js";
import { THROWS } from "../maths/dice.js";
import { Ratio } from "../maths/ratio.js";
import { money } from "./figures.js";

/** @typedef {{ stake: Ratio | null, currency: string, wholePoints?: boolean }} Paying */
/** @typedef {[words: string, higherIfMet: boolean][]} Conditions By how many throws of 36 pay the higher amount, from one. */
/** @typedef {string[]} Wordings Who pays whom: if the throw's condition calls for a payment, and if it lets the payer off. */

const TO_YOU = [
  N_("Your opponent pays you {if_met} if {condition}, else {otherwise}."),
  N_("Nobody pays if {condition}, else your opponent pays you {otherwise}."),
];
const FROM_YOU = [
  N_("You pay your opponent {if_met} if {condition}, else {otherwise}."),
  N_("Nobody pays if {condition}, else you pay your opponent {otherwise}."),
];

/** Empty where a plain payment is as near. @param {Ratio} value @param {Paying} paying @param {Conditions} conditions */
export function throwWords(value, paying, conditions) {
  const sentence = throwSentence(value, value.above(0) ? TO_YOU : FROM_YOU, paying, conditions);
  return sentence ? [throwHeading(paying), sentence] : [];
}

/** @param {Paying} paying */
export function throwHeading({ wholePoints }) {
  return wholePoints ? _("To settle in whole points, throw two dice.") : _("To settle in half points, throw two dice.");
}

/** Empty where a plain payment is as near. @param {Ratio} points @param {Wordings} wordings @param {Paying} paying @param {Conditions} conditions */
export function throwSentence(points, wordings, { stake, currency, wholePoints }, conditions, names = {}) {
  /** @param {number} halves */
  const amount = (halves) => {
    if (!halves) return pgettext("amount", "nothing");
    const figure = [halves >> 1, halves % 2 && "1/2"].filter(Boolean).join(" ");
    return stake ? `${figure} (${money(stake.times(new Ratio(halves, 2)), currency)})` : figure;
  };
  const step = wholePoints ? 2 : 1;
  const units = Number(
    points
      .size()
      .times(new Ratio(2 * THROWS, step))
      .units(0),
  );
  if (units % THROWS === 0) return "";
  const [condition, higherIfMet] = conditions[(units % THROWS) - 1];
  const lower = Math.floor(units / THROWS) * step;
  const [ifMet, otherwise] = higherIfMet ? [lower + step, lower] : [lower, lower + step];
  return _(wordings[ifMet ? 0 : 1], { if_met: amount(ifMet), otherwise: amount(otherwise), condition, ...names });
}
