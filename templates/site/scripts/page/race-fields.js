// A race as a player gives it: by its checkers, by its two pip counts, or by its ID.
import { BAR, CHECKERS, inContact } from "../maths/checkers.js";
import { readPosition } from "../words/position-id.js";
import { words } from "../words/say.js";
import { Mistake, readWhole } from "../words/typed.js";
import { boardTaps, drawBoard, readSides } from "./board.js";
import { all, one } from "./dom.js";
import { pipRace, race } from "./races.js";

/** @import { Position } from "../words/position-id.js" */
/** @import { Form } from "./form.js" */
/** @import { Game } from "./games.js" */

const say = words("race");

/** @param {Form} form */
export function raceFields(form) {
  boardTaps(form);
  if (!form.chosen.has("from") && form.text("id")) form.put("from", "id");
  if (!form.chosen.has("from") && form.text("my_pips")) form.put("from", "pips");
  one("#edit", HTMLButtonElement).addEventListener("click", () => {
    const { mine, theirs, cube } = readPosition(form.text("id"));
    form.restore("cube", String(cube.value));
    form.restore("owner", cube.owner);
    form.put("mine", mine.join(","));
    form.put("theirs", theirs.join(","));
    form.change("from", "checkers");
  });
}

/** The game, or what is still needed; and all that an ID says. @param {Form} form @returns {{ game: Game | string, position?: Position }} */
export function readRace(form) {
  const from = form.text("from");
  for (const part of all("[data-from]", HTMLElement)) part.hidden = !part.dataset.from?.split(" ").includes(from);
  const contact = one("#contact", HTMLElement);
  contact.hidden = true;
  if (from === "pips") {
    const [mine, theirs] = ["my_pips", "their_pips"].map((name) =>
      form.read(name, (text) => (text ? readWhole(text, 1, CHECKERS * (BAR - 1)) : 0)),
    );
    return { game: mine && theirs ? pipRace(mine, theirs) : "Give both pip counts." };
  }
  const position = from === "id" ? form.read("id", readId) : undefined;
  const [mine, theirs] = from === "id" ? [position?.mine ?? [], position?.theirs ?? []] : readSides(form);
  drawBoard([mine, theirs], from !== "id");
  if (from === "id" && !position) one(".board-to-tap", HTMLElement).hidden = true;
  one("#edit", HTMLElement).hidden = !position;
  if (!mine.length || !theirs.length) {
    return { game: from === "id" ? "Paste the position’s ID." : "Tap a point to put a checker on it, for each side." };
  }
  contact.hidden = !inContact(mine, theirs);
  return { game: contact.hidden ? race(position ?? { mine, theirs }, form) : "This is not a race.", position };
}

/** @param {string} text */
function readId(text) {
  const position = text ? readPosition(text) : undefined;
  if (position && !(position.mine.length && position.theirs.length)) throw new Mistake(say("game_over"));
  return position;
}
