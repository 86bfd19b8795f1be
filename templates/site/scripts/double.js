// The cube calculator: do I double, and do I take?
import { actionByCount, countRule } from "./maths/count.js";
import { flipped, Match } from "./maths/cube-model.js";
import { actionOf } from "./maths/decision.js";
import { ZERO } from "./maths/ratio.js";
import { attempt, NoFigure } from "./maths/table.js";
import { Situation } from "./maths/window.js";
import { changeSides, isDoubled } from "./page/change-sides.js";
import { readConditions, rulesWords } from "./page/conditions.js";
import { captions, make, one } from "./page/dom.js";
import { readOutcomes } from "./page/estimate-fields.js";
import { given } from "./page/figures.js";
import { referenceFields } from "./page/references.js";
import { scoreForm, tableDoubts } from "./page/score-fields.js";
import { sliders } from "./page/sliders.js";
import { windowPicture } from "./page/window-picture.js";
import { panel } from "./page/working.js";
import { answerKey, doublerRuling, situationWords, takerRuling } from "./views/cube-verdict.js";
import { advice, windowWorking } from "./views/cube-window.js";
import { leaderTakesWith } from "./views/cube-working.js";
import { percent } from "./views/figures.js";
import { words } from "./views/say.js";

/** @import { Outcomes } from "./maths/cube-model.js" */

const say = words("cube");
const sayOfTakes = words("take_points");
const NO_GAMMONS = { wins: ZERO, gammonWins: ZERO, gammonLosses: ZERO, backgammonWins: ZERO, backgammonLosses: ZERO };

const form = scoreForm();
changeSides(form);
referenceFields(form);
sliders(form);
one("#backgammons", HTMLDetailsElement).open = Boolean(form.text("backgammon_wins") || form.text("backgammon_losses"));
form.start(async () => {
  const [conditions, outcomes] = [readConditions(form), readOutcomes(form)];
  if (form.mistaken || outcomes === undefined) return {};
  const [{ score }, stakes, doubled] = [conditions, await conditions.stakes(), isDoubled(form)];
  const rules = captions(rulesWords(conditions));
  const mine = new Situation(stakes, Number(form.text("cube")), given);
  const doublers = doubled ? mine.flipped() : mine;
  const told = score ? advice(score, mine.cube.value) : [];
  const asked = situationWords(mine, doubled);
  if (stakes instanceof Match) asked.push(...tableDoubts(stakes.table, stakes.score));
  const stopped = attempt(() => (doubled ? mine.takePoint() : mine.window()));
  if (stopped instanceof NoFigure) {
    const cannotTurn = !doublers.stakes.canUse(mine.cube.value);
    const byLeader = doubled && score?.post && score.mine > score.theirs ? [say("leader_holds")] : [];
    const late = cannotTurn && (score?.oneAway || score?.doubleMatchPoint);
    const [first, ...rest] = late && byLeader.length + told.length ? [...byLeader, ...told] : [stopped.message];
    return { answer: [leadIn(first), ...rest.map(paragraph)], rules, working: captions(...asked) };
  }
  const { answer, workings } = outcomes ? ruled(doublers, outcomes, doubled) : unruled(doublers, doubled);
  return {
    answer: [...answer, ...(outcomes ? [] : told.map(paragraph))],
    rules,
    working: [...workings.map(panel), ...captions(...asked)],
  };
});

/** @param {Situation} doublers @param {Outcomes} outcomes Mine. @param {boolean} doubled */
function ruled(doublers, outcomes, doubled) {
  const ruling = doubled ? takerRuling(doublers, flipped(outcomes)) : doublerRuling(doublers, outcomes);
  const verdict = (/** @type {Outcomes} */ at) =>
    doubled ? answerKey(doublers.decision(flipped(at)).doubled?.answer ?? "") : actionOf(doublers.decision(at));
  const picture = windowPicture(outcomes, verdict, {
    caption: `By your wins, with gammons like these. ${say("estimate")}`,
    marked: true,
  });
  return {
    answer: [make("p", { class: "headline" }, ruling.headline), picture, ...ruling.remarks.map(paragraph)],
    workings: doubled ? ruling.workings : [...ruling.workings, windowWorking(doublers)],
  };
}

/** Before any estimate: the window alone. @param {Situation} doublers @param {boolean} doubled */
function unruled(doublers, doubled) {
  const [working, mine] = [windowWorking(doublers), doublers.flipped()];
  const [found, needed] = [{ ...countRule(doublers), ...doublers.window() }, mine.takePoint()];
  const { stakes, cube } = mine;
  const leading = stakes instanceof Match ? leaderTakesWith(stakes.table, stakes.score, cube.value, needed) : null;
  const verdict = (/** @type {Outcomes} */ at) =>
    doubled ? (at.wins.below(needed) ? "drop" : "take") : actionByCount(found, at);
  const caption = `With no gammons. ${say("estimate")} Give your wins for a verdict.`;
  const first = doubled ? (leading ?? sayOfTakes("take_with", { wins: percent(needed) })) : working.answer;
  return {
    answer: [leadIn(first), windowPicture(NO_GAMMONS, verdict, { caption, marked: false })],
    workings: doubled ? [] : [working],
  };
}

/** @param {string} text */
function leadIn(text) {
  return make("p", { class: "lead-in" }, text);
}

/** @param {string} text */
function paragraph(text) {
  return make("p", { class: "action" }, text);
}
