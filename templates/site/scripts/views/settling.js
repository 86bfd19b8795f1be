// A settlement: the twin of views/settling.py.

import { _, N_, ngettext, pgettext } from "../language/gettext.js";
import { actionOf } from "../maths/decision.js";
import { money, number, short } from "./figures.js";

/** @import { Play } from "../maths/checkers.js" */
/** @import { Cube, Decision } from "../maths/decision.js" */
/** @import { Score } from "../maths/score.js" */
/** @import { Ratio } from "../maths/ratio.js" */

/** Each pair is for a centred cube, and for one that is owned. @type {Record<string, string[]>} */
const ADVICE = {
  take: [N_("Double, and your opponent should take."), N_("Redouble, and your opponent should take.")],
  pass: [N_("Double, and your opponent should pass."), N_("Redouble, and your opponent should pass.")],
  beaver: [N_("Double, and your opponent should beaver."), N_("Redouble, and your opponent should beaver.")],
  either: [
    N_("Double, and your opponent may take or pass: the two are equal."),
    N_("Redouble, and your opponent may take or pass: the two are equal."),
  ],
  hold: [N_("No double: leave the cube where it is."), N_("No redouble: leave the cube where it is.")],
  hold_or_turn: [
    N_("No double: leave the cube where it is; turning it is worth the same."),
    N_("No redouble: leave the cube where it is; turning it is worth the same."),
  ],
  too_good: [N_("Too good to double: play on for the gammon."), N_("Too good to redouble: play on for the gammon.")],
  mistake: [N_("The double was a mistake."), N_("The redouble was a mistake.")],
};
/** @type {Record<string, string[]>} */
const ROWS = {
  hold: [N_("No double"), N_("No redouble")],
  take: [N_("Double, take"), N_("Redouble, take")],
  beaver: [N_("Double, beaver"), N_("Redouble, beaver")],
  pass: [N_("Double, pass"), N_("Redouble, pass")],
};
/** @type {Record<string, Record<string, string>>} */
const REPLIES = {
  double: {
    take: N_("Your opponent should take."),
    pass: N_("Your opponent should pass."),
    beaver: N_("Your opponent should beaver."),
    beaver_passed: N_("Your opponent should beaver, and you should pass that."),
    either: N_("Your opponent may take or pass: the two are equal."),
  },
  beaver: {
    take: N_("You should take the beaver."),
    pass: N_("You should pass the beaver."),
    either: N_("You may take or pass the beaver: the two are equal."),
  },
  raccoon: {
    take: N_("Your opponent should take the raccoon."),
    pass: N_("Your opponent should pass the raccoon."),
    either: N_("Your opponent may take or pass the raccoon: the two are equal."),
  },
};
/** @type {Record<string, string[]>} */
const REPLY_ROWS = {
  beaver: [N_("Take the beaver"), N_("Pass the beaver")],
  raccoon: [N_("Take the raccoon"), N_("Pass the raccoon")],
};

/** @param {Ratio} value @param {Ratio | null} stake @param {string} currency */
export function headline(value, stake, currency) {
  const amount = owed(value, stake, currency);
  if (!amount)
    return value.equals(0) ? _("Nobody pays: the game is even.") : _("Nobody pays: the game is all but even.");
  return value.above(0)
    ? _("Your opponent pays you {amount}.", { amount })
    : _("You pay your opponent {amount}.", { amount });
}

/** What is paid if a double that is due is not made. @param {Decision} decision @param {Ratio | null} stake @param {string} currency */
export function withoutTheTurn({ held }, stake, currency) {
  const amount = owed(held, stake, currency);
  if (!amount) return _("Without the turn, nobody pays.");
  return held.above(0)
    ? _("Without the turn, your opponent pays you {amount}.", { amount })
    : _("Without the turn, you pay your opponent {amount}.", { amount });
}

/** @param {Decision} decision @param {Cube} cube */
export function actionSentence(decision, cube) {
  const [{ held, doubled }, action] = [decision, actionOf(decision)];
  if (!doubled) return cube.owner === "opponent" ? notYours() : _("You cannot double: the cube is at its limit.");
  if (action === "too_good") return forCube(ADVICE.too_good, cube);
  if (action === "no_double") return forCube(held.equals(doubled.value) ? ADVICE.hold_or_turn : ADVICE.hold, cube);
  return forCube(ADVICE[answerTo(decision)], cube);
}

/** The right answer to a double that waits for one, and whether it should have been made. @param {Decision} decision @param {Cube} cube */
export function doubledSentence(decision, cube) {
  const [{ held, doubled }, answer] = [decision, answerTo(decision)];
  const reply = _(REPLIES.double[answer === "beaver" && isPassed(doubled?.value, cube) ? "beaver_passed" : answer]);
  return doubled && held.above(doubled.value) ? `${reply} ${forCube(ADVICE.mistake, cube)}` : reply;
}

/** A beaver or a raccoon that waits for its answer. @param {string} offer @param {Ratio} take @param {Ratio} pass */
export function replyTo(offer, take, pass) {
  const taken = offer === "beaver" ? !take.below(pass) : !take.above(pass);
  return {
    value: taken ? take : pass,
    action: _(REPLIES[offer][take.equals(pass) ? "either" : taken ? "take" : "pass"]),
    rows: [take, pass].map((value, place) => ({ name: _(REPLY_ROWS[offer][place]), value })),
  };
}

/** @param {Play} play */
export function playSentence({ moves }) {
  const play = moves.map(([from, to]) => `${from}/${to || pgettext("in a play", "off")}`).join(" ");
  return _("Play {play}. The dice are rolled, so it is too late to double.", { play });
}

/** Why there is no double at this score. @param {Score} score @param {Cube} cube */
export function deadCube(score, cube) {
  if (score.crawford) return _("There is no cube in the Crawford game.");
  return cube.owner === "opponent" ? notYours() : _("The cube is dead for you: a win already takes the match.");
}

/**
 * Each thing that can happen now, its value in points, and any remark.
 * @param {Decision} decision @param {Cube} cube @param {Ratio} [beaver] Its value, where the house plays none.
 */
export function choices({ held, answers }, cube, beaver) {
  const beavered = answers?.beaver ?? beaver;
  /** @type {[string, Ratio | undefined, string?][]} */
  const rows = [
    [answers ? forCube(ROWS.hold, cube) : _("As it stands"), held],
    [forCube(ROWS.take, cube), answers?.take],
    [forCube(ROWS.beaver, cube), beavered, beaverRemark(Boolean(answers?.beaver), isPassed(beavered, cube))],
    [forCube(ROWS.pass, cube), answers?.pass],
  ];
  return rows.flatMap(([name, value, remark = ""]) => (value ? [{ name, value, remark }] : []));
}

/** @param {boolean} allowed @param {boolean} passed */
function beaverRemark(allowed, passed) {
  if (allowed) return passed ? _("you pass the beaver") : "";
  return passed ? _("if beavers were allowed, you would pass") : _("if beavers were allowed");
}

/** @param {Ratio | undefined} beavered @param {Cube} cube */
function isPassed(beavered, cube) {
  return Boolean(beavered?.equals(-2 * cube.value));
}

/** @param {Decision} decision */
function answerTo({ answers, doubled }) {
  return doubled?.answer === "take" && answers?.take.equals(answers.pass) ? "either" : (doubled?.answer ?? "");
}

/** @param {string[]} messages @param {Cube} cube */
function forCube([centred, owned], cube) {
  return _(cube.owner === "centre" ? centred : owned);
}

function notYours() {
  return _("You cannot double: your opponent owns the cube.");
}

/** Empty where it rounds to nothing. @param {Ratio} value @param {Ratio | null} stake @param {string} currency */
function owed(value, stake, currency) {
  const amount = value.size().times(stake ?? 1);
  if (amount.units(2) === 0n) return "";
  if (stake) return money(amount, currency);
  if (amount.equals(amount.rounded(0))) return ngettext("{n} point", "{n} points", Number(amount.units(0)));
  return _("{figure} points", { figure: amount.equals(amount.rounded(2)) ? short(amount) : number(amount) });
}
