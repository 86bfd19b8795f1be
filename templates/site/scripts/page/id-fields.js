// A pasted ID fills the form's own controls. They alone make the question, so the reader can see and change it all.

import { readPosition } from "../formats/position-id.js";
import { Mistake } from "../formats/typed.js";
import { _ } from "../language/gettext.js";
import { scoreName } from "../views/score-names.js";
import { make, one } from "./dom.js";
import { given } from "./figures.js";

/** @import { Pasted, Position } from "../formats/position-id.js" */
/** @import { Form } from "./form.js" */

const LONGEST_MATCH = 25;
/** The ID that last filled the controls. */
let followed = "";

/** @param {Form} form */
export function idFields(form) {
  one("#refill", HTMLButtonElement).addEventListener("click", () => {
    followed = "";
    form.change("id", form.text("id"));
  });
  const position = quietly(form.text("id"));
  if (!position) return;
  followed = position.id;
  // Links of the first releases have no `play`, and may hold a cube that their ID overrode.
  if (!form.chosen.has("play") && asksById(form)) for (const name of ["cube", "owner"]) form.forget(name);
  for (const [name, value] of stated(form, position)) {
    offer(form, name, value);
    if (form.mangled.get(name) === value || (!form.chosen.has(name) && asksById(form))) fill(form, name, value);
  }
}

/** Fills the controls if the ID is a new one. @param {Form} form @returns {Pasted | undefined} */
export function followId(form) {
  const position = form.text("from") === "id" ? form.read("id", readId) : undefined;
  if (form.text("from") === "id" && position?.id !== followed) {
    followed = position?.id ?? "";
    for (const [name, value] of position ? stated(form, position) : []) fill(form, name, value);
    if (position?.score || position?.rules.cube_limit) document.getElementById("more-terms")?.setAttribute("open", "");
  }
  const changed = position && stated(form, position).some(([name, value]) => form.text(name) !== value);
  one("#changed", HTMLElement).hidden = !changed;
  return position;
}

/** An ID stays in the address while the reader gives the game another way. @param {Form} form */
function asksById(form) {
  return form.text("from") === "id" && ["", "position", "race"].includes(form.text("kind"));
}

/** What the ID says of each control that this form has. @param {Form} form @param {Position} position */
function stated(form, { cube, score, length = 0, dice, offer, rules }) {
  const { jacoby, beavers, cube_limit: limit } = { ...given.rules, ...rules };
  // A longer match is put as the same needs in the longest that the form holds.
  const to = Math.min(length, LONGEST_MATCH);
  const played = score
    ? { length: to, you: to - score.mine, opponent: to - score.theirs, phase: score.post ? "post" : "crawford" }
    : {
        jacoby: jacoby ? "yes" : "no",
        beavers: beavers || (offer && offer !== "double") ? "yes" : "no",
        limit: limit ?? "none",
      };
  // A chouette has no waiting double to choose, and refuses the ID itself.
  const waiting = form.element.querySelector(`#turn [value="${offer}"]`) && offer;
  const all = { cube: cube.value, owner: cube.owner, turn: dice ?? waiting ?? "", play: score ? "match" : "money" };
  return Object.entries({ ...all, ...played })
    .filter(([name]) => form.defaults.has(name))
    .map(([name, value]) => [name, String(value)]);
}

/** @param {Form} form @param {string} name @param {string} value */
function fill(form, name, value) {
  offer(form, name, value);
  form.mangled.delete(name);
  form.withdraw(name);
  form.restore(name, value);
}

/** An ID's cube can be past any that a list offers. @param {Form} form @param {string} name @param {string} value */
function offer(form, name, value) {
  const [list] = form.controls(name);
  if (!["cube", "limit"].includes(name) || !(list instanceof HTMLSelectElement)) return;
  if (![...list.options].some((option) => option.value === value)) list.append(make("option", {}, value));
}

/** @param {string} text */
function readId(text) {
  if (!text) return undefined;
  const position = readPosition(text);
  const { mine, theirs, score } = position;
  if (!mine.length || !theirs.length) {
    throw new Mistake(_("The game is already over: one side has no checkers left. Check the position."));
  }
  if (score && Math.max(score.mine, score.theirs) > LONGEST_MATCH) {
    throw new Mistake(
      _("This ID is at {score}, and the table here stops at {most}-away.", {
        score: scoreName(score),
        most: LONGEST_MATCH,
      }),
    );
  }
  return position;
}

/** @param {string} text */
function quietly(text) {
  try {
    return readId(text);
  } catch (error) {
    if (error instanceof Mistake) return undefined;
    throw error;
  }
}
