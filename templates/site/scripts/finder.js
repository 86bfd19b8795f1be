// The front page: what a score is worth.
import { Ratio } from "./maths/ratio.js";
import { captions, make } from "./page/dom.js";
import { given } from "./page/figures.js";
import { Form } from "./page/form.js";
import { readScore, readTable, scoreSteppers, tableNotes } from "./page/score-fields.js";
import { scoreSummary } from "./page/score-summary.js";
import { gammonPriceWorking, PRICED_CUBES, takePointWorking } from "./words/cube-working.js";

/** @import { Score } from "./maths/score.js" */
/** @import { Table } from "./maths/table.js" */
/** @import { Working } from "./words/cube-working.js" */

const liveShare = Ratio.of(given.liveShare);
const form = new Form();
scoreSteppers(form);
form.start(async () => {
  const score = readScore(form);
  if (!score) return {};
  const table = await readTable(form);
  return {
    answer: [...scoreSummary(table, score, liveShare), ...captions(...tableNotes(table, score))],
    yours: workings(table, score),
    theirs: [...captions("Read “you” as your opponent."), ...workings(table.opponents, score.flipped())],
  };
});

/** @param {Table} table @param {Score} score */
function workings(table, score) {
  const cubes = PRICED_CUBES.filter((cube) => cube === 1 || (cube < score.theirs && !score.oneAway));
  const takes = cubes.map((cube) => takePointWorking(table, score, cube, liveShare));
  return [...takes, gammonPriceWorking(table, score)].map(panel);
}

/** @param {Working} working */
function panel({ title, answer, lines, notes }) {
  const heading = [make("b", {}, title), ` ${answer}`];
  const rows = lines.map(([label, ...cells]) =>
    make("tr", {}, make("th", { scope: "row" }, label), ...cells.map((cell) => make("td", {}, cell))),
  );
  const body = rows.length ? make("table", {}, make("caption", {}, ...heading), ...rows) : make("p", {}, ...heading);
  return make("div", { class: "working" }, body, ...captions(...notes));
}
