// A board to estimate: the player types wins and gammons, and then chooses the action.

import { readPosition } from "../formats/position-id.js";
import { Mistake } from "../formats/typed.js";
import { _ } from "../language/gettext.js";
import { actionByCount, countOf, countRule } from "../maths/count.js";
import { Match, Money } from "../maths/cube-model.js";
import { float, ONE, Ratio, ZERO } from "../maths/ratio.js";
import { Score } from "../maths/score.js";
import { Table } from "../maths/table.js";
import { Situation } from "../maths/window.js";
import { diagram } from "../page/diagram.js";
import { captions, make } from "../page/dom.js";
import { given } from "../page/figures.js";
import { ROOT } from "../page/root.js";
import { actionName } from "../views/actions.js";
import { tooGoodRule } from "../views/count-words.js";
import { texts, windowWords } from "../views/cube-window.js";
import { number } from "../views/figures.js";
import { ACTIONS, graded, SLIGHT_COST } from "./grade.js";
import { readFigure } from "./typed.js";

/** @import { Outcomes } from "../maths/cube-model.js" */
/** @import { CountRule } from "../maths/count.js" */
/** @import { Drill, Estimate, Posed, Question } from "./types.js" */

const CHANCES = /** @type {const} */ (["wins", "gammonWins", "gammonLosses"]);
/** In points of wins. */
const NEAR_ENOUGH = 5;
const AT_ANOTHER_SCORE = 2 / 3;
const NO_RULES = { beavers: false, jacoby: false, cube_limit: null };

/** @param {Drill} drill @param {any} figures The table's. @returns {(question: Question) => Posed} */
export function estimatePoser({ questions }, figures) {
  const table = new Table(figures);
  return ({ estimate }) => {
    if (!estimate) throw new Error("An estimate needs a board.");
    const { position, marking } = drawn(estimate);
    const [right, costs] = [ACTIONS[marking[0]], marking.slice(1)];
    const stakes = position.score ? new Match(table, position.score) : new Money({ ...NO_RULES, ...position.rules });
    const card = countRule(new Situation(stakes, position.cube.value, given));
    const truth = outcomesOf(estimate.chances.map((chance) => new Ratio(chance, 1000)));
    const costOf = (/** @type {string} */ action) => new Ratio(costs[ACTIONS.indexOf(action)] ?? 0, 1000);
    const countMisleads = float(costOf(actionByCount(card, truth))) >= SLIGHT_COST;
    const fields = new Fields();
    /** @type {Outcomes | null} */
    let guess = null;
    return {
      action: right,
      position: [make("div", { class: "position" }, diagram(position)), fields.element],
      aid: { title: _("What the cards say"), content: captions(...windowWords(card), ...tooGoodRule(card)) },
      mark(reply) {
        guess = reply === null ? null : fields.read();
        const mark = graded(reply, right, (wrong) => {
          const cost = costOf(wrong);
          return { cost: float(cost), remark: _("Your answer costs {cost}.", { cost: number(cost, 3) }) };
        });
        if (!guess) return mark;
        const [wins, gammons] = [guess.wins.minus(truth.wins), guess.gammonWins.minus(truth.gammonWins)];
        const off = { wins: Number(wins.units(3)) / 10, gammons: Number(gammons.units(3)) / 10 };
        if (!mark.right || Math.abs(off.wins) <= NEAR_ENOUGH) return { ...mark, off };
        const verdict = _("The action will do, but your wins are over {most} points out.", { most: NEAR_ENOUGH });
        return { ...mark, right: false, verdict, remark: mark.verdict, off };
      },
      working: () => [
        comparison(truth, guess),
        ...counted(card, truth, guess, countMisleads).map((sentence) => make("p", {}, sentence)),
        ...reference(estimate, questions),
        ...captions(_("The true figures are a computer’s estimates.")),
      ],
    };
  };
}

/** A position of the pack is mostly asked at another score. @param {Estimate} estimate */
function drawn({ id, marking, scores = {} }) {
  const [position, others] = [readPosition(id), Object.keys(scores)];
  if (!others.length || Math.random() >= AT_ANOTHER_SCORE) return { position, marking };
  const key = others[Math.floor(Math.random() * others.length)];
  const [mine, theirs] = key.split("-").map(Number);
  return { position: { ...position, score: new Score(mine, theirs) }, marking: scores[key] };
}

function labels() {
  return [_("Wins"), _("Gammons won"), _("Gammons lost")];
}

class Fields {
  constructor() {
    this.inputs = CHANCES.map((id) =>
      make("input", { id, inputmode: "decimal", maxlength: "8", "aria-describedby": "instruction reply-fault" }),
    );
    const boxes = labels().map((label, place) =>
      make("div", { class: "field" }, make("label", { for: CHANCES[place] }, label), this.inputs[place]),
    );
    this.element = make("div", { class: "estimate" }, ...boxes);
    for (const [place, input] of this.inputs.entries()) {
      input.addEventListener("keydown", (event) => {
        if (event.key !== "Enter") return;
        event.preventDefault();
        // After the last, a phone's keyboard makes way for the actions.
        (this.inputs[place + 1] ?? document.querySelector("#choices button:enabled") ?? input).focus();
      });
    }
  }

  read() {
    const typed = this.inputs.map(({ value }) => value.replace(/%\s*$/, "").trim());
    if (!typed.every(Boolean)) throw new Mistake(_("First fill in all three figures. Give 0 for no gammons."));
    const [wins, won, lost] = typed.map((text) => readFigure(text).over(100));
    if (!wins.above(new Ratio(1, 100)) || wins.above(1) || won.below(0) || lost.below(0)) {
      throw new Mistake(_("Give each figure as a percentage, as in 65."));
    }
    if (won.above(wins)) throw new Mistake(_("Your wins include your gammons, so they cannot be fewer."));
    if (lost.above(ONE.minus(wins))) throw new Mistake(_("You cannot lose more gammons than games."));
    return outcomesOf([wins, won, lost]);
  }
}

/** @param {Ratio[]} chances @returns {Outcomes} */
function outcomesOf([wins, gammonWins, gammonLosses]) {
  return { wins, gammonWins, gammonLosses, backgammonWins: ZERO, backgammonLosses: ZERO };
}

/** @param {Outcomes} truth @param {Outcomes | null} guess */
function comparison(truth, guess) {
  /** @param {string} label @param {(name: (typeof CHANCES)[number]) => string} figure */
  const row = (label, figure) =>
    make("tr", {}, make("th", { scope: "row" }, label), ...CHANCES.map((name) => make("td", {}, figure(name))));
  const rows = [row(_("True"), (name) => number(truth[name].times(100), 1))];
  if (guess) rows.push(row(_("Your error"), (name) => number(guess[name].minus(truth[name]).times(100), 1, true)));
  const headings = make("tr", {}, make("td"), ...labels().map((label) => make("th", { scope: "col" }, label)));
  return make("table", { class: "errors" }, make("thead", {}, headings), make("tbody", {}, ...rows));
}

/**
 * Whether the error changed the decision, by the count.
 * @param {CountRule} card @param {Outcomes} truth @param {Outcomes | null} guess @param {boolean} misleads
 */
function counted(card, truth, guess, misleads) {
  const action = (/** @type {Outcomes} */ outcomes) => actionByCount(card, outcomes);
  const count = (/** @type {Outcomes} */ outcomes) => number(countOf(card, outcomes).times(100), 1);
  const gaps = { truth: count(truth), action: actionName(action(truth)), ...texts(card) };
  const missed = misleads ? [_("Here the count is wrong even with the true figures.")] : [];
  if (!guess) return [_("The count is {truth}, and the window {double}–{cash}: {action}.", gaps), ...missed];
  const both = { ...gaps, yours: count(guess), other: actionName(action(guess)) };
  return [
    action(guess) === action(truth)
      ? _("Your error did not change the decision: the count says {action} either way.", both)
      : _(
          "Your error changed the decision: the count says {other} on your figures, and {action} on the true ones.",
          both,
        ),
    _("Your count is {yours}, the true count {truth}, and the window {double}–{cash}.", both),
    ...missed,
  ];
}

/** Its own card, or the nearest. @param {Estimate} estimate @param {Question[]} questions */
function reference(estimate, questions) {
  const known = estimate.card ? estimate : questions[estimate.nearest ?? -1]?.estimate;
  if (!known?.card) return [];
  const [wins, gammons] = known.chances.map((chance) => number(new Ratio(chance, 10), 0));
  const gaps = { number: known.card.number, wins, gammons };
  const words = estimate.card
    ? _("This is no. {number} of the pack.", gaps)
    : _("Compare no. {number} of the pack, with {wins}% wins and {gammons}% gammons.", gaps);
  const link = make("a", { href: new URL(known.card.link, ROOT).href }, words);
  return [make("p", {}, make("b", {}, known.card.title), make("br"), link)];
}
