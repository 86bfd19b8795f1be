// The count in words: the twin of views/count_words.py.
import { _ } from "../language/gettext.js";
import { actionByCount, countOf, forPlayingOn } from "../maths/count.js";
import { ONE } from "../maths/ratio.js";
import { number, short } from "./figures.js";

/** @import { CountRule } from "../maths/count.js" */
/** @import { Outcomes } from "../maths/cube-model.js" */
/** @import { Ratio } from "../maths/ratio.js" */

/** @param {CountRule} rule */
export function tooGoodRule({ playOn, leastGammons }) {
  const test = _(
    "a pass with {least}% gammons or more, where {weight} × gammons won + ½ × (count − pass) is over all losses.",
    { least: share(leastGammons), weight: number(playOn, 1) },
  );
  return playOn.above(0) ? [_("Too good: {test}", { test })] : [];
}

/** Nothing where the question does not arise. @param {CountRule} rule @param {Outcomes} outcomes */
export function tooGoodWorking(rule, outcomes) {
  const worth = forPlayingOn(rule, outcomes);
  if (!worth) return [];
  const figures = {
    weight: number(rule.playOn, 1),
    gammons: share(outcomes.gammonWins),
    count: share(countOf(rule, outcomes)),
    cash: share(rule.cash),
    worth: share(worth),
    losses: share(ONE.minus(outcomes.wins)),
  };
  return [
    actionByCount(rule, outcomes) === "too_good"
      ? _("Too good: {weight} × {gammons} + ½ × ({count} − {cash}) = {worth}, over losses of {losses}.", figures)
      : _(
          "Not too good: {weight} × {gammons} + ½ × ({count} − {cash}) = {worth}, against losses of {losses}.",
          figures,
        ),
  ];
}

/** @param {CountRule} rule @param {number} reach */
export function readAtWords({ readAt }, reach) {
  if (!readAt) return [];
  const needs = { reach, doubler: readAt.mine, taker: readAt.theirs };
  return [
    _("The cards stop at {reach}-away: read them as if the doubler needs {doubler} and the taker {taker}.", needs),
  ];
}

/** @param {Ratio} chance */
export function share(chance, places = 1) {
  return short(chance.times(100), places);
}
