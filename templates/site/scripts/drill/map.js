// Progress as a map of the table.
import { make } from "../page/dom.js";

/** @import { Tally } from "./progress.js" */
/** @import { Drill, Question } from "../drills.js" */

const KNOWN_STREAK = 2;
const STATES = {
  known: { sign: "✓", band: "b4", words: "known" },
  once: { sign: "•", band: "b2", words: "right once" },
  missed: { sign: "×", band: "b-4", words: "missed" },
  unasked: { sign: "·", band: "unasked", words: "not asked yet" },
};

/** @param {Drill} drill @param {Question[]} questions @param {(question: Question) => Tally | undefined} tallyOf */
export function progressMap(drill, questions, tallyOf) {
  const states = new Map(questions.map((question) => [`${question.row}|${question.column}`, state(tallyOf(question))]));
  const rows = drill.rows.filter((row) => questions.some((question) => question.row === row));
  const columns = drill.columns.filter((column) => questions.some((question) => question.column === column));

  /** @param {string} row @param {string} column */
  function cell(row, column) {
    const found = states.get(`${row}|${column}`);
    if (!found) return make("td");
    return make("td", { class: found.band }, make("span", { role: "img", "aria-label": found.words }, found.sign));
  }

  const table = make(
    "table",
    {},
    make("caption", { class: "unseen" }, drill.axes),
    make(
      "thead",
      {},
      make("tr", {}, make("td", { class: "corner" }), ...columns.map((column) => make("th", { scope: "col" }, column))),
    ),
    make(
      "tbody",
      {},
      ...rows.map((row) =>
        make("tr", {}, make("th", { scope: "row" }, row), ...columns.map((column) => cell(row, column))),
      ),
    ),
  );
  const counts = Object.values(STATES).map((kind) => {
    const howMany = [...states.values()].filter((found) => found === kind).length;
    return make(
      "li",
      {},
      make("b", { class: kind.band, "aria-hidden": "true" }, kind.sign),
      ` ${howMany} ${kind.words}`,
    );
  });
  return [
    make("p", { class: "caption", "aria-hidden": "true" }, drill.axes),
    make("div", { class: "frame map", tabindex: "0", role: "group", "aria-label": "Map of your progress" }, table),
    make("ul", { class: "counts" }, ...counts),
  ];
}

/** @param {Tally | undefined} tally */
function state(tally) {
  if (!tally) return STATES.unasked;
  if (!tally.streak) return STATES.missed;
  return tally.streak < KNOWN_STREAK ? STATES.once : STATES.known;
}
