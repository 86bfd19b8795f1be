// Progress as a map of the table.
import { make } from "../page/dom.js";

/** @import { Tally } from "./progress.js" */
/** @import { Drill, Question } from "./types.js" */

const KNOWN_STREAK = 2;
const STATES = {
  known: { sign: "✓", band: "b4", words: "known" },
  once: { sign: "•", band: "b2", words: "right once" },
  missed: { sign: "×", band: "b-4", words: "missed" },
  unasked: { sign: "·", band: "unasked", words: "not asked yet" },
};

/** @param {Drill} drill @param {Question[]} questions @param {(question: Question) => Tally | undefined} tallyOf */
export function progressMap(drill, questions, tallyOf) {
  const states = questions.map((question) => state(tallyOf(question)));
  const counts = Object.values(STATES).map((kind) => {
    const sign = make("b", { class: kind.band, "aria-hidden": "true" }, kind.sign);
    return make("li", {}, sign, ` ${states.filter((found) => found === kind).length} ${kind.words}`);
  });
  const tables = distinct(questions, "part").flatMap((part) => {
    const within = questions.filter((question) => question.part === part);
    const label = part ? `Map of your progress: ${part}` : "Map of your progress";
    const frame = { class: "frame map", tabindex: "0", role: "group", "aria-label": label };
    return [...(part ? [make("h3", {}, part)] : []), make("div", frame, table(drill.axes, within, tallyOf))];
  });
  return [
    make("ul", { class: "counts" }, ...counts),
    make("p", { class: "caption", "aria-hidden": "true" }, drill.axes),
    ...tables,
  ];
}

/** In the order in which they first come. @param {Question[]} questions @param {"part" | "row" | "column"} heading */
function distinct(questions, heading) {
  return [...new Set(questions.map((question) => question[heading]))];
}

/** @param {string} axes @param {Question[]} questions @param {(question: Question) => Tally | undefined} tallyOf */
function table(axes, questions, tallyOf) {
  const states = new Map(questions.map((question) => [`${question.row}|${question.column}`, state(tallyOf(question))]));
  const [rows, columns] = [distinct(questions, "row"), distinct(questions, "column")];

  /** @param {string} row @param {string} column */
  function cell(row, column) {
    const found = states.get(`${row}|${column}`);
    if (!found) return make("td");
    return make("td", { class: found.band }, make("span", { role: "img", "aria-label": found.words }, found.sign));
  }

  return make(
    "table",
    {},
    make("caption", { class: "unseen" }, axes),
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
}

/** @param {Tally | undefined} tally */
function state(tally) {
  if (!tally) return STATES.unasked;
  if (!tally.streak) return STATES.missed;
  return tally.streak < KNOWN_STREAK ? STATES.once : STATES.known;
}
