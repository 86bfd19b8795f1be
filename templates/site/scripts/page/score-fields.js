// The match length, the score and the table, wherever a page asks for them.

import { Mistake, readWhole } from "../formats/typed.js";
import { _ } from "../language/gettext.js";
import { Score } from "../maths/score.js";
import { Table } from "../maths/table.js";
import { awayName, scoreName } from "../views/score-names.js";
import { tableDoubts } from "../views/table-words.js";
import { all, one } from "./dom.js";
import { figures } from "./figures.js";
import { Form } from "./form.js";
import { phaseForOneMatch } from "./phase.js";
import { stepper } from "./steppers.js";

const PLAYERS = ["you", "opponent"];

/** The page's form, with its score fields at work. */
export function scoreForm() {
  offerLinkedTable();
  const form = new Form();
  const most = longest(form);
  stepper(form, "length", () => [1, most]);
  for (const player of PLAYERS) stepper(form, player, () => [0, (Number(form.text("length")) || most) - 1]);
  phaseForOneMatch(form);
  return form;
}

/** The older tables are not on offer, but a link may name one. */
function offerLinkedTable() {
  const name = new URLSearchParams(location.search).get("table")?.trim().toLowerCase();
  const others = all("option", HTMLOptionElement, one("#other-tables", HTMLTemplateElement).content);
  one("select#table", HTMLSelectElement).append(...others.filter((option) => option.value === name));
}

/** @param {Form} form */
export function readScore(form) {
  const length = form.read("length", (text) => readWhole(text, 1, longest(form)));
  const [mine, theirs] = PLAYERS.map((player) => {
    const needs = form.read(player, (text) => pointsNeeded(text, length ?? longest(form)));
    one(`#${player}-needs`, HTMLElement).textContent = needs && length ? awayName(needs) : "";
    return needs;
  });
  const score = length && mine && theirs ? new Score(mine, theirs, form.text("phase") === "post") : undefined;
  one("#phase", HTMLElement).hidden = !score?.oneAway && !form.mangled.has("phase");
  const unreached = score?.post && Math.max(score.mine, score.theirs) === length;
  one("#phase-remark", HTMLElement).textContent = unreached
    ? _("This score cannot arise: after the Crawford game the trailer has won at least that game.")
    : "";
  return score;
}

/** @param {Form} form */
export async function readTable(form) {
  return new Table(await figures(`tables/${form.text("table")}`));
}

/** The doubts, and where the figures come from. @param {Table} table @param {Score} score */
export function tableNotes(table, score) {
  return [
    ...tableDoubts(table, score),
    _("At {score}, by {source}.", { score: scoreName(score), source: table.data.source }),
  ];
}

/** @param {Form} form */
function longest(form) {
  return Number(form.controls("length")[0].dataset.most);
}

/** @param {string} text @param {number} length */
function pointsNeeded(text, length) {
  if (/^\d+$/.test(text) && Number(text) >= length) {
    throw new Mistake(_("A match to {length} would be over. Give 0 to {most}.", { length, most: length - 1 }));
  }
  return length - readWhole(text, 0, length - 1);
}
