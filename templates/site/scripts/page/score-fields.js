// The match length, the score and the table, wherever a page asks for them.

import { Score } from "../maths/score.js";
import { Table } from "../maths/table.js";
import { words } from "../words/say.js";
import { Mistake, readWhole } from "../words/typed.js";
import { all, one } from "./dom.js";
import { figures } from "./figures.js";
import { Form } from "./form.js";
import { stepper } from "./steppers.js";

const say = words("score");
const PLAYERS = ["you", "opponent"];

/** The page's form, with its score fields at work. */
export function scoreForm() {
  offerLinkedTable();
  const form = new Form();
  const most = longest(form);
  stepper(form, "length", () => [1, most]);
  for (const player of PLAYERS) stepper(form, player, () => [0, (Number(form.text("length")) || most) - 1]);
  forgetPhaseWithMatch(form);
  return form;
}

/** Post-Crawford holds for one leader in one match. The next to come 1-away has a Crawford game. @param {Form} form */
function forgetPhaseWithMatch(form) {
  const fields = ["length", ...PLAYERS];
  // At double match point, or in the middle of typing, there is no telling.
  const standing = () => {
    if (!fields.every((name) => /^\d+$/.test(form.text(name)))) return undefined;
    const [length, ...won] = fields.map((name) => Number(form.text(name)));
    const oneAway = won.map((points) => points === length - 1);
    return Math.max(...won) >= length || oneAway.every(Boolean) ? undefined : `${length} ${oneAway}`;
  };
  let before = standing();
  for (const name of fields) {
    form.controls(name)[0].addEventListener("input", () => {
      if (before && standing() && standing() !== before) form.forget("phase");
    });
  }
  // On the document, so that it runs after anything else that sets the score.
  document.addEventListener("input", () => {
    before = standing() ?? before;
  });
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
    one(`#${player}-needs`, HTMLElement).textContent = needs && length ? `${needs}-away` : "";
    return needs;
  });
  const score = length && mine && theirs ? new Score(mine, theirs, form.text("phase") === "post") : undefined;
  one("#phase", HTMLElement).hidden = !score?.oneAway && !form.mangled.has("phase");
  const unreached = score?.post && Math.max(score.mine, score.theirs) === length;
  one("#phase-remark", HTMLElement).textContent = unreached ? say("cannot_arise") : "";
  return score;
}

/** @param {Form} form */
export async function readTable(form) {
  return new Table(await figures(`tables/${form.text("table")}`));
}

/** Any reason to doubt the figures. @param {Table} table @param {Score} score */
export function tableDoubts(table, score) {
  const remark = table.remark(score);
  return [remark && say("out_of_range", { remark }), table.data.unequal ? say("unequal") : ""];
}

/** The doubts, and where the figures come from. @param {Table} table @param {Score} score */
export function tableNotes(table, score) {
  return [...tableDoubts(table, score), `At ${score}, by ${table.data.source}.`];
}

/** @param {Form} form */
function longest(form) {
  return Number(form.controls("length")[0].dataset.most);
}

/** @param {string} text @param {number} length */
function pointsNeeded(text, length) {
  if (/^\d+$/.test(text) && Number(text) >= length) {
    throw new Mistake(`A match to ${length} would be over. Give 0 to ${length - 1}.`);
  }
  return length - readWhole(text, 0, length - 1);
}
