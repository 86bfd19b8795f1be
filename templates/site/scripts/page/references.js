// Starting from a reference position: its chances fill the fields, to be adjusted for the game in hand.

import { readPosition } from "../formats/position-id.js";
import { _ } from "../language/gettext.js";
import { flipped } from "../maths/cube-model.js";
import { Ratio } from "../maths/ratio.js";
import { isDoubled, SIDE } from "./change-sides.js";
import { diagram } from "./diagram.js";
import { captions, one } from "./dom.js";
import { chanceText } from "./estimate-fields.js";

/** @import { Form } from "./form.js" */

const GAMMON_FIELDS = ["gammon_wins", "gammon_losses", "backgammon_wins", "backgammon_losses"];

/** A club that leaves the pack out has no such list. @param {Form} form */
export function referenceFields(form, winsField = "wins") {
  const [list] = form.controls("reference");
  if (!(list instanceof HTMLSelectElement)) return;
  // The figures are in the address too, so a position that has left the pack costs only its picture.
  if (form.mangled.has("reference")) form.forget("reference");
  const chosen = () => list.selectedOptions[0].dataset;

  const fill = () => {
    const { id, chances } = chosen();
    if (!id || !chances) return;
    const [wins, gammonWins, gammonLosses, backgammonWins, backgammonLosses] = chances.split(" ").map(Ratio.of);
    const rollers = { wins, gammonWins, gammonLosses, backgammonWins, backgammonLosses };
    const mine = isDoubled(form) ? flipped(rollers) : rollers;
    const figures = [mine.wins, mine.gammonWins, mine.gammonLosses, mine.backgammonWins, mine.backgammonLosses];
    for (const [place, name] of [winsField, ...GAMMON_FIELDS].entries()) form.put(name, chanceText(figures[place]));
    if (mine.backgammonWins.plus(mine.backgammonLosses).above(0)) one("#backgammons", HTMLDetailsElement).open = true;
  };
  const draw = () => {
    const { id, note = "" } = chosen();
    const side = isDoubled(form) ? _("The board and its note are from the doubler’s side.") : "";
    const told = captions(_("Its chances were filled in above. Adjust them for your own position."), side, note);
    one("#reference-board", HTMLElement).replaceChildren(...(id ? [diagram(readPosition(id)), ...told] : []));
  };

  list.addEventListener("input", fill);
  for (const control of [list, ...form.controls(SIDE)]) control.addEventListener("input", draw);
  if (!form.text(winsField)) fill();
  draw();
}
