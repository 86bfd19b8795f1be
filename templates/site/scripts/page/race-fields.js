// A race as a player gives it: by its checkers, by its two pip counts, or by its ID.

import { readPosition } from "../formats/position-id.js";
import { readWhole } from "../formats/typed.js";
import { _ } from "../language/gettext.js";
import { BAR, CHECKERS, inContact } from "../maths/checkers.js";
import { boardTaps, drawBoard, readSides } from "./board.js";
import { offerEstimates } from "./contact.js";
import { diagram } from "./diagram.js";
import { all, one } from "./dom.js";
import { idFields } from "./id-fields.js";
import { pipRace, race } from "./races.js";

/** @import { Cube } from "../maths/decision.js" */
/** @import { Position } from "../formats/position-id.js" */
/** @import { Conditions } from "./conditions.js" */
/** @import { Form } from "./form.js" */
/** @import { Game } from "./games.js" */

/** @param {Form} form */
export function raceFields(form) {
  boardTaps(form);
  if (!form.chosen.has("from") && form.text("id")) form.put("from", "id");
  if (!form.chosen.has("from") && form.text("my_pips")) form.put("from", "pips");
  idFields(form);
  one("#edit", HTMLButtonElement).addEventListener("click", () => {
    const { mine, theirs } = readPosition(form.text("id"));
    form.put("mine", mine.join(","));
    form.put("theirs", theirs.join(","));
    form.change("from", "checkers");
  });
}

/**
 * The game, or what is still needed. Of a pasted ID, only the checkers are taken: the rest is in the controls.
 * @param {Form} form @param {Conditions} conditions @param {Cube} cube @param {Position} [pasted] @returns {Game | string}
 */
export function readRace(form, conditions, cube, pasted) {
  const from = form.text("from");
  for (const part of all("[data-from]", HTMLElement)) part.hidden = !part.dataset.from?.split(" ").includes(from);
  const contact = one("#contact", HTMLElement);
  contact.hidden = true;
  if (from === "pips") {
    const [mine, theirs] = ["my_pips", "their_pips"].map((name) =>
      form.read(name, (text) => (text ? readWhole(text, 1, CHECKERS * (BAR - 1)) : 0)),
    );
    return mine && theirs ? pipRace(mine, theirs, conditions) : _("Give both pip counts.");
  }
  const [mine, theirs] = from === "id" ? [pasted?.mine ?? [], pasted?.theirs ?? []] : readSides(form);
  const { rules, score } = conditions;
  const position = { mine, theirs, cube, rules, score, seat: pasted?.seat, ...readTurn(form, conditions, cube) };
  drawBoard(position);
  const drawn = pasted && [diagram({ ...position, cube: { ...cube, owner: cube.owner || "centre" } })];
  one("#pasted", HTMLElement).replaceChildren(...(drawn ?? []));
  // The board to tap has no bar to stand on, and would drop what the ID was refused for.
  one("#edit", HTMLElement).hidden = !pasted || form.faults.has("id") || [...mine, ...theirs].includes(BAR);
  if (!mine.length || !theirs.length) {
    return from === "id" ? _("Paste the position’s ID.") : _("Tap a point to put a checker on it, for each side.");
  }
  contact.hidden = !inContact(mine, theirs);
  if (contact.hidden) return race(position, conditions, form);
  offerEstimates(form, position);
  return _("This is not a race, so it needs your estimates.");
}

/** The dice, or a turn of the cube that waits for its answer. @param {Form} form @param {Conditions} conditions @param {Cube} cube */
function readTurn(form, { rules, score }, cube) {
  const turn = form.text("turn");
  if (/^\d*$/.test(turn)) return { dice: turn || undefined };
  if (cube.owner === "opponent") form.object("turn", _("You cannot have doubled: your opponent owns the cube."));
  else if (score?.crawford) form.object("turn", _("There is no double in the Crawford game."));
  else if (turn !== "double" && (score || !rules.beavers)) form.object("turn", _("This game has no beavers."));
  return { offer: turn };
}
