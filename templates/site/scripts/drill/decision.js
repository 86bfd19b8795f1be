// A cube decision on a position drawn for the occasion, marked by the equity that the reply gives up.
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
import { number, percent } from "../views/figures.js";
import { words } from "../views/say.js";
import { drawPosition } from "./draw.js";
import { graded } from "./grade.js";

/** @import { Outcomes } from "../maths/cube-model.js" */
/** @import { Decision } from "../maths/decision.js" */
/** @import { Drill, Posed, Question } from "./types.js" */

const say = words("cube");
/** In the order of the drill's choices. */
const ACTIONS = ["no_double", "double_take", "double_pass", "too_good"];

/** @param {Drill} drill @param {any} figures The table's. @returns {(question: Question) => Posed} */
export function decisionPoser({ choices }, figures) {
  const table = new Table(figures);
  return ({ draw, answer: window, steps }) => {
    if (!draw) throw new Error("A decision needs a position to draw.");
    const stakes = draw.needs ? new Match(table, new Score(...draw.needs)) : new Money(given.rules);
    const situation = new Situation(stakes, draw.cube, given);
    const card = countRule(situation);
    const outcomes = drawPosition(situation, card, draw.gammons);
    const decision = situation.decision(outcomes);
    const rule = [window, ...steps, ...tooGoodRule(card)];
    const answer = say(actionOf(decision));
    return {
      answer,
      position: [chances(outcomes)],
      aid: { title: "What the cards say", content: captions(...rule) },
      mark(reply) {
        return graded(reply, answer, (wrong) => priced(decision, ACTIONS[choices.indexOf(wrong)]));
      },
      working() {
        const [equities, count] = doublerRuling(situation, outcomes).workings;
        return [panel(count), panel({ ...equities, notes: [say("estimate")] })];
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
  const remarks = [
    mine.above(0) && say(doubles ? "cost_of_doubling" : "cost_of_holding", { cost: number(mine, 3) }),
    theirs.above(0) && !doubles && `${say(action)} means that they would ${passes ? "pass" : "take"}.`,
    theirs.above(0) && say(passes ? "cost_of_their_pass" : "cost_of_their_take", { cost: number(theirs, 3) }),
  ];
  return { cost: float(mine.plus(theirs).rounded(3)), remark: remarks.filter(Boolean).join(" ") };
}

/** @param {Outcomes} outcomes */
function chances({ wins, gammonWins, gammonLosses }) {
  /** @param {string} label @param {Outcomes["wins"][]} shares */
  const row = (label, ...shares) =>
    make(
      "tr",
      {},
      make("th", { scope: "row" }, label),
      ...shares.map((share) => make("td", {}, `${percent(share, 0)}%`)),
    );
  const headings = ["In all", "By a gammon"].map((heading) => make("th", { scope: "col" }, heading));
  return make(
    "table",
    {},
    make(
      "thead",
      {},
      make("tr", {}, make("th", { scope: "col" }, make("span", { class: "unseen" }, "Games")), ...headings),
    ),
    make("tbody", {}, row("You win", wins, gammonWins), row("You lose", ONE.minus(wins), gammonLosses)),
  );
}
