// Progress as a map of the table.
import { _, N_ } from "../language/gettext.js";
import { make } from "../page/dom.js";

/** @import { Tally } from "./progress.js" */
/** @import { Drill, Question } from "./types.js" */

const KNOWN_STREAK = 2;
const STATES = {
  // Translators: a question that was answered rightly twice running.
  known: { name: "known", sign: "★", words: N_("known") },
  once: { name: "once", sign: "✓", words: N_("right once") },
  // Translators: a question that was last answered wrongly.
  missed: { name: "missed", sign: "×", words: N_("missed") },
  unasked: { name: "unasked", sign: "", words: N_("not asked yet") },
};

/** @param {Drill} drill @param {Question[]} questions @param {(question: Question) => Tally | undefined} tallyOf */
export function progressMap(drill, questions, tallyOf) {
  const states = questions.map((question) => state(tallyOf(question)));
  const counts = Object.values(STATES).map((kind) => {
    const sign = make("b", { class: `state ${kind.name}`, "aria-hidden": "true" }, kind.sign);
    return make("li", {}, sign, ` ${_(kind.words)}: ${states.filter((found) => found === kind).length}`);
  });
  const tables = distinct(questions, "part").flatMap((part) => {
    const within = questions.filter((question) => question.part === part);
    const title = drill.headings[part];
    const label = title ? _("Map of your progress: {part}", { part: title }) : _("Map of your progress");
    const frame = { class: "frame map", tabindex: "0", role: "group", "aria-label": label };
    return [...(title ? [make("h3", {}, title)] : []), make("div", frame, table(drill, within, tallyOf))];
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

/** @param {Drill} drill @param {Question[]} questions @param {(question: Question) => Tally | undefined} tallyOf */
function table({ axes, headings }, questions, tallyOf) {
  const states = new Map(questions.map((question) => [`${question.row}|${question.column}`, state(tallyOf(question))]));
  const [rows, columns] = [distinct(questions, "row"), distinct(questions, "column")];

  /** @param {string} scope @param {string} name */
  const heading = (scope, name) => make("th", { scope }, headings[name] ?? name);

  /** @param {string} row @param {string} column */
  function cell(row, column) {
    const found = states.get(`${row}|${column}`);
    if (!found) return make("td");
    return make(
      "td",
      {},
      make("span", { class: `state ${found.name}`, role: "img", "aria-label": _(found.words) }, found.sign),
    );
  }

  return make(
    "table",
    {},
    make("caption", { class: "unseen" }, axes),
    make(
      "thead",
      {},
      make("tr", {}, make("td", { class: "corner" }), ...columns.map((column) => heading("col", column))),
    ),
    make(
      "tbody",
      {},
      ...rows.map((row) => make("tr", {}, heading("row", row), ...columns.map((column) => cell(row, column)))),
    ),
  );
}

/** @param {Tally | undefined} tally */
function state(tally) {
  if (!tally) return STATES.unasked;
  if (!tally.streak) return STATES.missed;
  return tally.streak < KNOWN_STREAK ? STATES.once : STATES.known;
}
