// A cube decision on a player's estimates, from either chair: the twin of views/cube_verdict.py.
import { Match } from "../maths/cube-model.js";
import { actionOf } from "../maths/decision.js";
import { float, ONE } from "../maths/ratio.js";
import { canBeOffered } from "../maths/take-points.js";
import { actionByCount, countOf, printed } from "../maths/window.js";
import { texts } from "./cube-window.js";
import { number, percent, short } from "./figures.js";
import { words } from "./say.js";

/** @import { Outcomes } from "../maths/cube-model.js" */
/** @import { Ratio } from "../maths/ratio.js" */
/** @import { Situation, Window } from "../maths/window.js" */
/** @import { Working } from "./cube-working.js" */
/** @typedef {{ headline: string, remarks: string[], workings: Working[] }} Ruling */

const say = words("cube");
const sayOfTakes = words("take_points");

/** @param {Situation} situation @param {Outcomes} outcomes @returns {Ruling} */
export function doublerRuling(situation, outcomes) {
  const found = situation.window();
  const card = printed(found);
  const { action, answer, held, answers, doubler, taker } = weighed(situation, outcomes);
  const remarks = action === "too_good" ? [say("play_on")] : [];
  if (action === "no_double" && answer === "beaver") remarks.push(say("they_would_beaver"));
  const free = !found.double.above(0) && action === "double_take";
  if (doubler.close && !free) remarks.push(say(taker.close ? "close_both" : "close_double"));
  else if (taker.close) remarks.push(say("close_take"));
  remarks.push(...beforeAdvice(situation));
  const lines = [
    equity("no_double", held, !doubler.acts),
    ...answers.map(([name, value]) => equity(`double_${name}`, value, action === `double_${name}`)),
  ];
  const notes = [
    say(doubler.acts ? "cost_of_holding" : "cost_of_doubling", doubler),
    say(taker.acts ? "cost_of_their_pass" : "cost_of_their_take", taker),
  ];
  const equities = { title: say("equities"), answer: say("scale", { passed: number(ONE, 3, true) }), lines, notes };
  return { headline: say(action), remarks, workings: [equities, countWorking(card, outcomes, action)] };
}

/** The situation and the estimates are the doubler's. @param {Situation} situation @param {Outcomes} outcomes @returns {Ruling} */
export function takerRuling(situation, outcomes) {
  const card = printed(situation.window());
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
    notes: takes === taker.acts ? [] : [say("head_differs")],
  };
  return {
    headline: say(answerKey(answer)),
    remarks: [...(taker.close ? [say("close_take")] : []), ...beforeAdvice(situation)],
    workings: [equities, head],
  };
}

/** The post-Crawford advice comes next, and a lopsided game overrules it. @param {Situation} situation */
function beforeAdvice({ stakes }) {
  return stakes instanceof Match && stakes.score.oneAway && !stakes.score.crawford ? [say("usual_advice")] : [];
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

/** @param {Window} card @param {Outcomes} outcomes @param {string} right @returns {Working} */
function countWorking(card, outcomes, right) {
  const [action, { gammonWins }, notes] = [actionByCount(card, outcomes), outcomes, /** @type {string[]} */ ([])];
  const gain = card.gammonPrice.times(gammonWins);
  if (["double_pass", "too_good"].includes(action) && gain.above(0)) {
    const losses = share(ONE.minus(outcomes.wins));
    const blanks = { price: short(card.gammonPrice), gammons: share(gammonWins), gain: share(gain), losses };
    notes.push(say(action === "too_good" ? "too_good_yes" : "too_good_no", blanks));
  }
  if (action !== right) notes.push(say("head_differs"));
  const answer = say("head_answer", { action: say(action), count: count(card, outcomes), ...texts(card) });
  return {
    title: say("head"),
    answer,
    lines: countLines(card, outcomes, ["wins", "gammon_wins", "gammon_losses"]),
    notes,
  };
}

/** @param {Window} card @param {Outcomes} outcomes @param {string[]} labels */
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

/** @param {Window} card @param {Outcomes} outcomes */
function count(card, outcomes) {
  return number(countOf(card, outcomes).times(100), 1);
}

/** @param {Ratio} chance */
function share(chance, places = 1) {
  return short(chance.times(100), places);
}
