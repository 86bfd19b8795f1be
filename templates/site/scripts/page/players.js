// The people in a chouette, and each player's cube.

import { readWhole } from "../formats/typed.js";
import { _ } from "../language/gettext.js";
import { all } from "./dom.js";
import { stepper } from "./steppers.js";
import { askOwnerOnRaise } from "./terms.js";

/** @import { Form } from "./form.js" */
/** @typedef {{ key: string, name: string, cube: number, holder: string }} Player The holder is empty while that question is open. */

const rows = all(".player", HTMLElement);
const keys = rows.map((row) => row.dataset.key ?? "");

/** @param {Form} form */
export function playerFields(form) {
  stepper(form, "players", () => [1, rows.length]);
  for (const key of keys) askOwnerOnRaise(form, `${key}-cube`, `${key}-holder`);
}

/** Someone alone in the box may have no name. @param {Form} form */
export function readPeople(form) {
  const playing = form.read("players", (text) => readWhole(text, 1, rows.length));
  if (playing) for (const [place, row] of rows.entries()) row.hidden = place >= playing;
  /** @type {string[]} */
  const taken = [];
  /** @param {string} field @param {string} unnamed */
  const named = (field, unnamed) => {
    const name = form.text(field) || unnamed;
    if (name && taken.includes(name.toLowerCase()))
      form.object(field, _("Two people are called “{name}”. Give each a name of their own.", { name }));
    taken.push(name.toLowerCase());
    return name;
  };
  const [first, partner] = [named("box", ""), named("partner", "")];
  const box = partner ? [first || _("The player in the box"), partner] : [first];
  /** @type {Player[]} */
  const players = keys.slice(0, playing ?? 0).map((key, place) => {
    const [cube, holder] = [Number(form.text(`${key}-cube`)), form.text(`${key}-holder`)];
    if (cube === 1 && ["player", "box"].includes(holder))
      form.object(`${key}-cube`, _("Nobody owns a cube on 1. Say what it is on."));
    return { key, name: named(`${key}-name`, _("Player {number}", { number: place + 1 })), cube, holder };
  });
  return { box, players };
}
