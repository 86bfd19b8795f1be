// The match length, the score and the table, on the front page and in the prize split.

import { Score } from "../maths/score.js";
import { Table } from "../maths/table.js";
import { words } from "../words/say.js";
import { Mistake, readWhole } from "../words/typed.js";
import { one } from "./dom.js";
import { figures } from "./figures.js";
import { stepper } from "./steppers.js";

/** @import { Form } from "./form.js" */

const say = words("score");
const PLAYERS = ["you", "opponent"];

/** @param {Form} form */
export function scoreSteppers(form) {
  const most = longest(form);
  const keepMatchAlive = (/** @type {number} */ length) => {
    for (const player of PLAYERS) if (Number(form.text(player)) >= length) form.put(player, String(length - 1));
  };
  stepper(form, "length", () => [1, most], keepMatchAlive);
  for (const player of PLAYERS) stepper(form, player, () => [0, (Number(form.text("length")) || most) - 1]);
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
  // The game after a player next reaches 1-away is the Crawford game.
  if (score && !score.oneAway) form.put("phase", "crawford");
  return score;
}

/** @param {Form} form */
export async function readTable(form) {
  return new Table(await figures(`tables/${form.text("table")}`));
}

/** Where the figures come from, and any reason to doubt them. @param {Table} table @param {Score} score */
export function tableNotes(table, score) {
  const remark = table.remark(score);
  return [
    remark && say("out_of_range", { remark }),
    table.data.unequal ? say("unequal") : "",
    `At ${score}, by ${table.data.source}.`,
  ];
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
