// A cube decision on a player's estimates, from the side of either player: the twin of views/cube_verdict.py.
import { _ } from "../language/gettext.js";
import { actionByCount, countOf, countRule, seesGammons } from "../maths/count.js";
import { Match } from "../maths/cube-model.js";
import { actionOf } from "../maths/decision.js";
import { float, ONE } from "../maths/ratio.js";
import { canBeOffered } from "../maths/take-points.js";
import { readAtWords, share, tooGoodWorking } from "./count-words.js";
import { texts } from "./cube-window.js";
import { number, percent } from "./figures.js";
import { words } from "./say.js";

/** @import { Outcomes } from "../maths/cube-model.js" */
/** @import { Ratio } from "../maths/ratio.js" */
/** @import { Situation } from "../maths/window.js" */
/** @import { CountRule } from "../maths/count.js" */
/** @import { Working } from "./cube-working.js" */
/** @typedef {{ headline: string, remarks: string[], workings: Working[] }} Ruling */

const say = words("cube");
const sayOfTakes = words("take_points");

/** @param {Situation} situation @param {Outcomes} outcomes @returns {Ruling} */
export function doublerRuling(situation, outcomes) {
  const card = countRule(situation);
  const { action, answer, held, answers, doubler, taker } = weighed(situation, outcomes);
  const remarks = action === "too_good" ? [say("play_on")] : [];
  if (action === "no_double" && answer === "beaver") remarks.push(say("they_would_beaver"));
  // A double that risks nothing, or cashes a game with no gammon in it, may gain little but is never in doubt.
  const inDoubt = taker.acts ? card.double.above(0) || action !== "double_take" : seesGammons(card, outcomes);
  if (taker.close) remarks.push(say(doubler.close && inDoubt ? "close_both" : "close_take"));
  else if (doubler.close && inDoubt)
    remarks.push(taker.acts ? say("close_double") : _("It is close between cashing and playing on."));
  const lines = [
    equity("no_double", held, !doubler.acts),
    ...answers.map(([name, value]) => equity(`double_${name}`, value, action === `double_${name}`)),
  ];
  const notes = [
    say(doubler.acts ? "cost_of_holding" : "cost_of_doubling", doubler),
    say(taker.acts ? "cost_of_their_pass" : "cost_of_their_take", taker),
  ];
  const equities = { title: say("equities"), answer: say("scale", { passed: number(ONE, 3, true) }), lines, notes };
  return { headline: say(action), remarks, workings: [equities, countWorking(situation, outcomes, action)] };
}

/** The situation and the estimates are the doubler's. @param {Situation} situation @param {Outcomes} outcomes @returns {Ruling} */
export function takerRuling(situation, outcomes) {
  const card = countRule(situation);
  const { answer, answers, doubler, taker } = weighed(situation, outcomes);
  const equities = {
    title: say("equities"),
    answer: say("scale", { passed: number(ONE.times(-1), 3) }),
    lines: answers.map(([name, value]) => equity(answerKey(name), value.times(-1), name === answer)),
    notes: [
      say(taker.acts ? "cost_of_passing" : "cost_of_taking", taker),
      say(doubler.acts ? "cost_of_their_holding" : "cost_of_their_doubling", doubler),
    ],
  };
  const takes = !countOf(card, outcomes).above(card.cash);
  const head = {
    title: say("head"),
    answer: say("head_of_taker", {
      action: say(takes ? "take" : "drop"),
      count: count(card, outcomes),
      ...texts(card),
    }),
    lines: countLines(card, outcomes, ["their_wins", "their_weight", "my_weight"]),
    notes: [...readAtWords(card, situation.given.count.reach), ...(takes === taker.acts ? [] : [say("head_differs")])],
  };
  return {
    headline: say(answerKey(answer)),
    remarks: taker.close ? [say("close_take")] : [],
    workings: [equities, head],
  };
}

/** What was asked, from my side. @param {Situation} situation @param {boolean} doubled */
export function situationWords({ stakes, cube: { value } }, doubled) {
  const cube = doubled ? say("doubled_to", { cube: 2 * value }) : say(value > 1 ? "owned" : "centred", { cube: value });
  if (!(stakes instanceof Match)) return [say("for_money", { cube })];
  const { table, score } = stakes;
  const taker = doubled ? score : score.flipped();
  const remark = score.crawford || canBeOffered(taker, value) ? [] : [sayOfTakes("no_redouble", { cube: value })];
  return [say("at_score", { score, cube, source: table.data.source }), ...remark];
}

/** The key of the word for an answer to a double. @param {string} answer */
export function answerKey(answer) {
  return answer === "pass" ? "drop" : answer;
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
  if (action !== right) notes.push(say("head_differs"));
  const answer = say("head_answer", { action: say(action), count: count(card, outcomes), ...texts(card) });
  return {
    title: say("head"),
    answer,
    lines: countLines(card, outcomes, ["wins", "gammon_wins", "gammon_losses"]),
    notes,
  };
}

/** @param {CountRule} card @param {Outcomes} outcomes @param {string[]} labels */
function countLines(card, outcomes, labels) {
  /** @param {string} label @param {Ratio} weight @param {Ratio} chance @param {number} sign */
  const gammons = (label, weight, chance, sign) => [
    say(label),
    `${number(weight, 1)} × ${share(chance, 2)}`,
    number(weight.times(chance).times(100 * sign), 1, true),
  ];
  return [
    [say(labels[0]), "", percent(outcomes.wins)],
    gammons(labels[1], card.myGammon, outcomes.gammonWins, 1),
    gammons(labels[2], card.theirGammon, outcomes.gammonLosses, -1),
    [say("count"), "", count(card, outcomes)],
  ];
}

/** @param {string} key @param {Ratio} value @param {boolean} best */
function equity(key, value, best) {
  return [say(key), best ? say("best") : "", number(value, 3, true)];
}

/** @param {CountRule} card @param {Outcomes} outcomes */
function count(card, outcomes) {
  return number(countOf(card, outcomes).times(100), 1);
}
