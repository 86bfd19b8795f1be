// A cube decision on a position drawn for the occasion, marked by the equity that the reply gives up.
import { _ } from "../language/gettext.js";
import { countRule } from "../maths/count.js";
import { Match, Money } from "../maths/cube-model.js";
import { actionOf } from "../maths/decision.js";
import { float, ONE } from "../maths/ratio.js";
import { Score } from "../maths/score.js";
import { Table } from "../maths/table.js";
import { Situation } from "../maths/window.js";
import { captions, make } from "../page/dom.js";
import { given } from "../page/figures.js";
import { panel } from "../page/working.js";
import { tooGoodRule } from "../views/count-words.js";
import { doublerRuling } from "../views/cube-verdict.js";
import { number, percent, withPercentSign } from "../views/figures.js";
import { drawPosition } from "./draw.js";
import { graded } from "./grade.js";

/** @import { Outcomes } from "../maths/cube-model.js" */
/** @import { Decision } from "../maths/decision.js" */
/** @import { Posed, Question } from "./types.js" */

/** @param {any} figures The table's. @returns {(question: Question) => Posed} */
export function decisionPoser(figures) {
  const table = new Table(figures);
  return ({ draw, answer: window, steps }) => {
    if (!draw) throw new Error("A decision needs a position to draw.");
    const stakes = draw.needs ? new Match(table, new Score(...draw.needs)) : new Money(given.rules);
    const situation = new Situation(stakes, draw.cube, given);
    const card = countRule(situation);
    const outcomes = drawPosition(situation, card, draw.gammons);
    const decision = situation.decision(outcomes);
    const rule = [window, ...steps, ...tooGoodRule(card)];
    const action = actionOf(decision);
    return {
      action,
      position: [chances(outcomes)],
      aid: { title: _("What the cards say"), content: captions(...rule) },
      mark: (reply) => graded(reply, action, (wrong) => priced(decision, wrong)),
      working() {
        const [equities, count] = doublerRuling(situation, outcomes).workings;
        return [
          panel(count),
          panel({ ...equities, notes: [_("This is an estimate, for a position of ordinary volatility.")] }),
        ];
      },
    };
  };
}

/**
 * A reply speaks for both players: no double says that they would take, and too good that they would pass.
 * @param {Decision} decision @param {string} action
 */
function priced({ held, answers, doubled, value }, action) {
  if (!answers || !doubled) throw new Error("A cube with a window can be turned.");
  const [doubles, passes] = [action.startsWith("double_"), ["double_pass", "too_good"].includes(action)];
  const mine = value.minus(doubles ? doubled.value : held);
  const theirs = (passes ? answers.pass : answers.take).minus(doubled.value);
  const remarks = [];
  if (mine.above(0)) {
    const cost = { cost: number(mine, 3) };
    remarks.push(doubles ? _("Doubling costs you {cost}.", cost) : _("Not doubling costs you {cost}.", cost));
  }
  if (theirs.above(0)) {
    const cost = { cost: number(theirs, 3) };
    if (action === "no_double") remarks.push(_("No double means that they would take."));
    if (action === "too_good") remarks.push(_("Too good to double means that they would pass."));
    remarks.push(
      passes
        ? _("If you double, a pass costs your opponent {cost}.", cost)
        : _("If you double, a take costs your opponent {cost}.", cost),
    );
  }
  return { cost: float(mine.plus(theirs).rounded(3)), remark: remarks.join(" ") };
}

/** @param {Outcomes} outcomes */
function chances({ wins, gammonWins, gammonLosses }) {
  /** @param {string} label @param {Outcomes["wins"][]} shares */
  const row = (label, ...shares) =>
    make(
      "tr",
      {},
      make("th", { scope: "row" }, label),
      ...shares.map((share) => make("td", {}, withPercentSign(percent(share, 0)))),
    );
  const headings = [_("In all"), _("By a gammon")].map((heading) => make("th", { scope: "col" }, heading));
  return make(
    "table",
    {},
    make(
      "thead",
      {},
      make("tr", {}, make("th", { scope: "col" }, make("span", { class: "unseen" }, _("Games"))), ...headings),
    ),
    make("tbody", {}, row(_("You win"), wins, gammonWins), row(_("You lose"), ONE.minus(wins), gammonLosses)),
  );
}
