// Paying in whole or half points by a throw of the dice: the twin of maths/settling/payment.py and views/payment.py.
import { THROWS } from "../maths/dice.js";
import { Ratio } from "../maths/ratio.js";
import { capital, money } from "./figures.js";
import { words } from "./say.js";

/** @typedef {{ stake: Ratio | null, currency: string, wholePoints?: boolean }} Paying */
/** @typedef {[words: string, higherIfMet: boolean][]} Conditions By how many throws of 36 pay the higher amount, from one. */

const say = words("settling");

/** @param {Paying} paying */
export function throwHeading({ wholePoints }) {
  return say("throw_heading", { points: wholePoints ? "whole" : "half" });
}

/** Empty where a plain payment is as near. @param {Ratio} points @param {string} pays @param {Paying} paying @param {Conditions} conditions */
export function throwSentence(points, pays, { stake, currency, wholePoints }, conditions) {
  /** @param {number} halves */
  const amount = (halves) => {
    const figure = [halves >> 1, halves % 2 && "1/2"].filter(Boolean).join(" ");
    const cash = stake ? ` (${money(stake.times(new Ratio(halves, 2)), currency)})` : "";
    return halves ? figure + cash : "nothing";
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
  const blanks = { pays, Pays: capital(pays), if_met: amount(ifMet), otherwise: amount(otherwise), condition };
  return say(ifMet ? "throw" : "throw_unless", blanks);
}
