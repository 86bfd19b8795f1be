// The cube calculator: do I double, and do I take?
import { _ } from "./language/gettext.js";
import { actionByCount, countRule } from "./maths/count.js";
import { flipped } from "./maths/cube-model.js";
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
import { scoreForm } from "./page/score-fields.js";
import { sliders } from "./page/sliders.js";
import { windowPicture } from "./page/window-picture.js";
import { panel } from "./page/working.js";
import { doubleRuling, situationWords, takeRuling } from "./views/cube-verdict.js";

/** @import { Outcomes } from "./maths/cube-model.js" */

const NO_GAMMONS = { wins: ZERO, gammonWins: ZERO, gammonLosses: ZERO, backgammonWins: ZERO, backgammonLosses: ZERO };

const form = scoreForm();
changeSides(form);
referenceFields(form);
sliders(form);
one("#backgammons", HTMLDetailsElement).open = Boolean(form.text("backgammon_wins") || form.text("backgammon_losses"));
form.start(async () => {
  const [conditions, outcomes] = [readConditions(form), readOutcomes(form)];
  if (form.mistaken || outcomes === undefined) return {};
  const doubled = isDoubled(form);
  const asked = new Situation(await conditions.stakes(), Number(form.text("cube")), given);
  const { headline, remarks, verdict, workings } = (doubled ? takeRuling : doubleRuling)(asked, outcomes);
  // Where the cube cannot be turned, or the table cannot say, there is no window to draw.
  const picture = attempt(() =>
    outcomes && verdict ? markedWindow(asked, outcomes, doubled) : bareWindow(asked, doubled),
  );
  return {
    answer: [
      make("p", { class: verdict ? "headline" : "lead-in" }, headline),
      ...(picture instanceof NoFigure ? [] : [picture]),
      ...remarks.map((remark) => make("p", { class: "action" }, remark)),
    ],
    rules: captions(rulesWords(conditions)),
    working: [...workings.map(panel), ...captions(...situationWords(asked, doubled))],
  };
});

/** @param {Situation} asked @param {Outcomes} outcomes Mine. @param {boolean} doubled */
function markedWindow(asked, outcomes, doubled) {
  const doublers = doubled ? asked.flipped() : asked;
  const verdict = (/** @type {Outcomes} */ at) =>
    doubled ? (doublers.decision(flipped(at)).doubled?.answer ?? "") : actionOf(doublers.decision(at));
  const caption = `${_("By your wins, with gammons like these.")} ${_("This is an estimate, for a position of ordinary volatility.")}`;
  return windowPicture(outcomes, verdict, { caption, marked: true });
}

/** Before any estimate. @param {Situation} asked @param {boolean} doubled */
function bareWindow(asked, doubled) {
  const caption = [
    _("With no gammons."),
    _("This is an estimate, for a position of ordinary volatility."),
    _("Give your wins for a verdict."),
  ].join(" ");
  const about = { caption, marked: false };
  if (doubled) {
    const needed = asked.takePoint();
    return windowPicture(NO_GAMMONS, (at) => (at.wins.below(needed) ? "pass" : "take"), about);
  }
  const found = { ...countRule(asked), ...asked.window() };
  return windowPicture(NO_GAMMONS, (at) => actionByCount(found, at), about);
}
