// The front page: what a score is worth.
import { _ } from "./language/gettext.js";
import { Ratio } from "./maths/ratio.js";
import { captions, make } from "./page/dom.js";
import { given } from "./page/figures.js";
import { readScore, readTable, scoreForm, tableNotes } from "./page/score-fields.js";
import { scoreSummary, threeFigures } from "./page/score-summary.js";
import { panel } from "./page/working.js";
import { advice } from "./views/cube-window.js";
import { gammonPriceWorking, PRICED_CUBES, takePointWorking } from "./views/cube-working.js";

/** @import { Score } from "./maths/score.js" */
/** @import { Table } from "./maths/table.js" */

const liveShare = Ratio.of(given.liveShare);
const form = scoreForm();
form.start(async () => {
  const score = readScore(form);
  if (!score) return {};
  const table = await readTable(form);
  return {
    answer: [
      threeFigures(table, score, given),
      ...advice(score).map((sentence) => make("p", { class: "action" }, sentence)),
      ...captions(...tableNotes(table, score)),
    ],
    figures: scoreSummary(table, score, given),
    calculator: [calculatorLink()],
    yours: workings(table, score),
    theirs: [...captions(_("Read “you” as your opponent.")), ...workings(table.opponents, score.flipped())],
  };
});

/** With the score as the reader set it. */
function calculatorLink() {
  const query = new URLSearchParams([["play", "match"], ...new URLSearchParams(location.search)]);
  return make("a", { href: `tools/double/index.html?${query}` }, `${_("Decide a double at this score")} →`);
}

/** @param {Table} table @param {Score} score */
function workings(table, score) {
  const cubes = PRICED_CUBES.filter((cube) => cube === 1 || (cube < score.theirs && !score.oneAway));
  const takes = cubes.map((cube) => takePointWorking(table, score, cube, liveShare));
  return [...takes, gammonPriceWorking(table, score)].map(panel);
}
