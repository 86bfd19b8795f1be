// A board on which checkers are tapped. Each side's list of points is a field, and the board only shows it.

import { Mistake, quoted } from "../formats/typed.js";
import { _, N_, ngettext } from "../language/gettext.js";
import { arranged, BAR, CHECKERS } from "../maths/checkers.js";
import { all, make, one } from "./dom.js";

/** @import { Checkers } from "../maths/checkers.js" */
/** @import { Position } from "../formats/position-id.js" */
/** @import { Form } from "./form.js" */

const SIDES = ["mine", "theirs"];
// Translators: the checkers on a point, for whoever cannot see the board.
const HELD = [N_("{count} of yours"), N_("{count} of theirs")];
const MOST_DRAWN = 4;
const points = all(".points button", HTMLButtonElement);

/** @param {Form} form */
export function boardTaps(form) {
  for (const button of points) button.addEventListener("click", () => tap(form, button));
  for (const button of all("button[data-clears]", HTMLButtonElement)) {
    button.addEventListener("click", () => form.change(button.dataset.clears ?? "", ""));
  }
}

/** Both sides. One with a checker too many is still given, so that it can be drawn and mended. @param {Form} form */
export function readSides(form) {
  return SIDES.map((side) => {
    const checkers = form.read(side, readCheckers) ?? [];
    if (checkers.length > CHECKERS)
      form.object(side, _("That is {count} checkers, of 15. Remove some.", { count: checkers.length }));
    return checkers;
  });
}

/** @param {Position} position */
export function drawBoard({ mine, theirs, cube, score }) {
  const sides = [mine, theirs];
  const face = one("#board-cube", HTMLElement);
  face.textContent = String(cube.value);
  face.dataset.owner = cube.owner;
  face.hidden = Boolean(score?.crawford);
  for (const button of points) {
    const here = numbering(button).map((point, side) => sides[side].filter((checker) => checker === point).length);
    const drawn = here.flatMap((held, side) =>
      Array.from({ length: Math.min(held, MOST_DRAWN) }, (_empty, place) =>
        make("i", { class: SIDES[side] }, held > MOST_DRAWN && place === MOST_DRAWN - 1 ? String(held) : ""),
      ),
    );
    one(".stack", HTMLElement, button).replaceChildren(...drawn);
    const told = here.map((count, side) => (count ? `, ${_(HELD[side], { count })}` : ""));
    one(".held", HTMLElement, button).textContent = told.join("");
  }
  for (const [side, checkers] of sides.entries()) {
    one(`#${SIDES[side]}-count`, HTMLElement).textContent = checkers.length
      ? ngettext("{n} checker", "{n} checkers", checkers.length)
      : "";
  }
}

/** @param {Form} form @param {HTMLButtonElement} button */
function tap(form, button) {
  const [tool, numbers] = [form.text("tool"), numbering(button)];
  const sides = SIDES.map((side) => form.read(side, readCheckers));
  const holder = sides.findIndex((checkers, side) => checkers?.includes(numbers[side]));
  const near = SIDES.indexOf(button.dataset.side ?? "");
  const side = holder >= 0 ? holder : tool === "straggler" ? 1 - near : near;
  const checkers = sides[side];
  if (!checkers || (tool === "remove" && holder < 0)) return;
  if (tool === "remove") checkers.splice(checkers.indexOf(numbers[side]), 1);
  else checkers.push(numbers[side]);
  form.change(SIDES[side], arranged(checkers).join(","));
}

/** The point as I count it, and as they do. @param {HTMLButtonElement} button */
function numbering(button) {
  const both = [Number(button.value), BAR - Number(button.value)];
  return button.dataset.side === "mine" ? both : both.reverse();
}

/** As in a move, 1(4) is four on the ace point. @param {string} text @returns {Checkers} */
function readCheckers(text) {
  const checkers = text
    .split(/[\s,;.–-]+/)
    .filter(Boolean)
    .flatMap((word) => {
      const [, point, times = 1] = /^(\d\d?)(?:\(([1-9]\d?)\))?$/.exec(word) ?? [];
      if (Number(point) >= 1 && Number(point) < BAR) return Array(Number(times)).fill(Number(point));
      throw new Mistake(
        _("{typed} will not do. Give each checker’s point, from 1 to 24, as in 5,2.", { typed: quoted(word) }),
      );
    });
  return arranged(checkers);
}
