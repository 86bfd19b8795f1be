// A cube decision on a player's estimates, from the side of either player: the twin of views/cube_verdict.py.

import { _ } from "../language/gettext.js";
import { actionByCount, countOf, countRule, seesGammons } from "../maths/count.js";
import { flipped, Match } from "../maths/cube-model.js";
import { actionOf } from "../maths/decision.js";
import { float, ONE } from "../maths/ratio.js";
import { attempt, NoFigure } from "../maths/table.js";
import { canBeOffered } from "../maths/take-points.js";
import { verdictWords } from "./actions.js";
import { readAtWords, share, tooGoodWorking } from "./count-words.js";
import { advice, noCubeWords, texts, windowWorking } from "./cube-window.js";
import { takeWith } from "./cube-working.js";
import { number, percent } from "./figures.js";
import { why } from "./reasons.js";
import { scoreName } from "./score-names.js";
import { tableDoubts } from "./table-words.js";

/** @import { Outcomes } from "../maths/cube-model.js" */
/** @import { Ratio } from "../maths/ratio.js" */
/** @import { Situation } from "../maths/window.js" */
/** @import { CountRule } from "../maths/count.js" */
/** @import { Working } from "./cube-working.js" */
/** @typedef {{ headline: string, remarks: string[], verdict: boolean, workings: Working[] }} Ruling */

/** I am on roll. @param {Situation} asked @param {Outcomes | null} outcomes @returns {Ruling} */
export function doubleRuling(asked, outcomes) {
  const stopped = attempt(() => asked.window());
  if (stopped instanceof NoFigure) return inSentences(noCubeWords(asked, stopped, false));
  const window = windowWorking(asked);
  if (outcomes) {
    const ruling = doublerRuling(asked, outcomes);
    return { ...ruling, workings: [...ruling.workings, window] };
  }
  const score = asked.stakes instanceof Match ? asked.stakes.score : null;
  const told = score ? advice(score, asked.cube.value) : [];
  return inSentences(told.length && score?.post ? told : [window.answer, ...told], [window]);
}

/** I am doubled. @param {Situation} asked @param {Outcomes | null} outcomes @returns {Ruling} */
export function takeRuling(asked, outcomes) {
  const [needed, { stakes, cube }] = [attempt(() => asked.takePoint()), asked];
  if (needed instanceof NoFigure) return inSentences(noCubeWords(asked, needed, Boolean(outcomes)));
  if (!outcomes) {
    const told = stakes instanceof Match ? advice(stakes.score, cube.value) : [];
    return inSentences([takeWith(stakes, cube.value, needed), ...told]);
  }
  const ruling = attempt(() => takerRuling(asked.flipped(), flipped(outcomes)));
  return ruling instanceof NoFigure ? bareRuling(asked.flipped(), flipped(outcomes)) : ruling;
}

/** @param {Situation} situation @param {Outcomes} outcomes @returns {Ruling} */
export function doublerRuling(situation, outcomes) {
  const card = countRule(situation);
  const { action, answer, held, answers, doubler, taker } = weighed(situation, outcomes);
  const remarks = action === "too_good" ? [_("Play on for the gammon: that is worth more than a pass.")] : [];
  if (action === "no_double" && answer === "beaver") remarks.push(_("A double would be beavered."));
  // A double that risks nothing, or cashes a game with no gammon in it, may gain little but is never in doubt.
  const inDoubt = taker.acts ? card.double.above(0) || action !== "double_take" : seesGammons(card, outcomes);
  if (taker.close)
    remarks.push(
      doubler.close && inDoubt ? _("The double and the take are both close.") : _("It is close between take and pass."),
    );
  else if (doubler.close && inDoubt)
    remarks.push(taker.acts ? _("It is close whether to double.") : _("It is close between cashing and playing on."));
  const lines = [
    equity("no_double", held, !doubler.acts),
    ...answers.map(([name, value]) => equity(`double_${name}`, value, action === `double_${name}`)),
  ];
  const notes = [
    doubler.acts ? _("Not doubling costs you {cost}.", doubler) : _("Doubling costs you {cost}.", doubler),
    taker.acts
      ? _("If you double, a pass costs your opponent {cost}.", taker)
      : _("If you double, a take costs your opponent {cost}.", taker),
  ];
  const equities = {
    title: _("Equities"),
    answer: _("For you, where a pass is {passed}.", { passed: number(ONE, 3, true) }),
    lines,
    notes,
  };
  const workings = [equities, countWorking(situation, outcomes, action)];
  return { headline: verdictWords(action), remarks, verdict: true, workings };
}

/** The situation and the estimates are the doubler's. @param {Situation} situation @param {Outcomes} outcomes @returns {Ruling} */
function takerRuling(situation, outcomes) {
  const { answer, answers, doubler, taker } = weighed(situation, outcomes);
  const equities = {
    title: _("Equities"),
    answer: _("For you, where a pass is {passed}.", { passed: number(ONE.times(-1), 3) }),
    lines: answers.map(([name, value]) => equity(name, value.times(-1), name === answer)),
    notes: [
      taker.acts ? _("Passing costs you {cost}.", taker) : _("Taking costs you {cost}.", taker),
      doubler.acts
        ? _("The double is right: holding would cost your opponent {cost}.", doubler)
        : _("The double is wrong, and costs your opponent {cost}.", doubler),
    ],
  };
  const head = attempt(() => takersCount(situation, outcomes, taker.acts));
  return {
    headline: verdictWords(answer),
    remarks: taker.close ? [_("It is close between take and pass.")] : [],
    verdict: true,
    workings: head instanceof NoFigure ? [equities] : [equities, head],
  };
}

/** @param {Situation} situation @param {Outcomes} outcomes @param {boolean} taken @returns {Working} */
function takersCount(situation, outcomes, taken) {
  const card = countRule(situation);
  const takes = !countOf(card, outcomes).above(card.cash);
  const figures = { action: verdictWords(takes ? "take" : "pass"), count: count(card, outcomes), ...texts(card) };
  return {
    title: _("In your head"),
    answer: _("{action}: your opponent's count is {count}, and you pass above {cash}.", figures),
    lines: countLines(card, outcomes, [_("Their wins"), _("Their gammons"), _("Your gammons")]),
    notes: [
      ...readAtWords(card, situation.given.count.reach),
      ...(takes === taken ? [] : [_("Here the count is out. It is only a short cut: trust the equities.")]),
    ],
  };
}

/** What was asked, from my side. @param {Situation} situation @param {boolean} doubled */
export function situationWords({ stakes, cube: { value: cube } }, doubled) {
  if (!(stakes instanceof Match)) {
    if (doubled) return [_("For money, doubled to {cube}.", { cube: 2 * cube })];
    return [cube > 1 ? _("For money, with your cube on {cube}.", { cube }) : _("For money, with the cube centred.")];
  }
  const { table, score } = stakes;
  const at = { score: scoreName(score), source: table.data.source };
  let where = _("At {score}, with the cube centred, by {source}.", at);
  if (doubled) where = _("At {score}, doubled to {cube}, by {source}.", { cube: 2 * cube, ...at });
  else if (cube > 1) where = _("At {score}, with your cube on {cube}, by {source}.", { cube, ...at });
  const happens = score.crawford || canBeOffered(doubled ? score : score.flipped(), cube);
  return [where, ...(happens ? [] : [why({ reason: "no_redouble", gaps: { cube } })]), ...tableDoubts(table, score)];
}

/** For a formula with too few scores to scale the equities. @param {Situation} situation @param {Outcomes} outcomes @returns {Ruling} */
function bareRuling(situation, outcomes) {
  const values = attempt(() => situation.takeAndPass(outcomes));
  if (values instanceof NoFigure) {
    const remarks = [_("{reason} A verdict on these estimates needs a fuller table.", { reason: why(values) })];
    return { headline: _("No verdict"), remarks, verdict: true, workings: [] };
  }
  const [take, passed] = values.map((value) => percent(ONE.minus(value)));
  const remarks = [
    _("You win the match {take}% of the time if you take, and {passed}% if you pass.", { take, passed }),
  ];
  return { headline: verdictWords(values[0].above(values[1]) ? "pass" : "take"), remarks, verdict: true, workings: [] };
}

/** @param {string[]} sentences @param {Working[]} workings @returns {Ruling} */
function inSentences([headline, ...remarks], workings = []) {
  return { headline, remarks, verdict: false, workings };
}

/** Each player's choice, and what the other choice costs. @param {Situation} situation @param {Outcomes} outcomes */
function weighed(situation, outcomes) {
  const decision = situation.decision(outcomes);
  const { held, doubled, answers } = decision;
  if (!doubled || !answers) throw new Error("A cube with a window can be turned.");
  const [action, { answer }] = [actionOf(decision), doubled];
  /** @param {boolean} acts @param {Ratio} margin */
  const choice = (acts, margin) => ({
    acts,
    cost: number(margin.size(), 3),
    close: float(margin.size()) < situation.given.model.close,
  });
  const played = answer === "beaver" ? doubled.value : answers.take;
  /** @type {[string, Ratio][]} */
  const shown = [["take", answers.take]];
  if (answer === "beaver") shown.push(["beaver", played]);
  shown.push(["pass", answers.pass]);
  const doubler = choice(action.startsWith("double_"), doubled.value.minus(held));
  return {
    action,
    answer,
    held,
    answers: shown,
    doubler,
    taker: choice(answer !== "pass", played.minus(answers.pass)),
  };
}

/** @param {Situation} situation @param {Outcomes} outcomes @param {string} right @returns {Working} */
function countWorking(situation, outcomes, right) {
  const card = countRule(situation);
  const action = actionByCount(card, outcomes);
  const notes = [...readAtWords(card, situation.given.count.reach), ...tooGoodWorking(card, outcomes)];
  if (action !== right) notes.push(_("Here the count is out. It is only a short cut: trust the equities."));
  const answer = _("{action}: the count is {count}, and the window runs from {double} to {cash}.", {
    action: verdictWords(action),
    count: count(card, outcomes),
    ...texts(card),
  });
  return {
    title: _("In your head"),
    answer,
    lines: countLines(card, outcomes, [_("Wins"), _("Gammons won"), _("Gammons lost")]),
    notes,
  };
}

/** @param {CountRule} card @param {Outcomes} outcomes @param {string[]} labels */
function countLines(card, outcomes, labels) {
  /** @param {string} label @param {Ratio} weight @param {Ratio} chance @param {number} sign */
  const gammons = (label, weight, chance, sign) => [
    label,
    `${number(weight, 1)} × ${share(chance, 2)}`,
    number(weight.times(chance).times(100 * sign), 1, true),
  ];
  return [
    [labels[0], "", percent(outcomes.wins)],
    gammons(labels[1], card.myGammon, outcomes.gammonWins, 1),
    gammons(labels[2], card.theirGammon, outcomes.gammonLosses, -1),
    [_("Count"), "", count(card, outcomes)],
  ];
}

/** @param {string} key @param {Ratio} value @param {boolean} best */
function equity(key, value, best) {
  return [verdictWords(key), best ? _("best play") : "", number(value, 3, true)];
}

/** @param {CountRule} card @param {Outcomes} outcomes */
function count(card, outcomes) {
  return number(countOf(card, outcomes).times(100), 1);
}
