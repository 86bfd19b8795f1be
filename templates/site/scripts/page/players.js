// The people in a chouette, and each player's cube.

import { readWhole } from "../formats/typed.js";
import { words } from "../views/say.js";
import { all } from "./dom.js";
import { stepper } from "./steppers.js";
import { askOwnerOnRaise } from "./terms.js";

/** @import { Form } from "./form.js" */
/** @typedef {{ key: string, name: string, cube: number, holder: string }} Player The holder is empty while that question is open. */

const say = words("chouette");
const rows = all(".player", HTMLElement);
const keys = rows.map((row) => row.dataset.key ?? "");

/** @param {Form} form */
export function playerFields(form) {
  stepper(form, "players", () => [1, rows.length]);
  for (const key of keys) askOwnerOnRaise(form, `${key}-cube`, `${key}-holder`);
}

/** @param {Form} form */
export function readPeople(form) {
  const playing = form.read("players", (text) => readWhole(text, 1, rows.length));
  if (playing) for (const [place, row] of rows.entries()) row.hidden = place >= playing;
  /** @type {string[]} */
  const taken = [];
  /** @param {string} field @param {string} unnamed */
  const named = (field, unnamed) => {
    const name = form.text(field) || unnamed;
    if (name && taken.includes(name.toLowerCase())) form.object(field, say("same_name", { name }));
    taken.push(name.toLowerCase());
    return name;
  };
  const box = [named("box", say("the_box")), named("partner", "")].filter(Boolean);
  if (box.length > 1 && !form.text("box")) box[0] = "The player in the box";
  /** @type {Player[]} */
  const players = keys.slice(0, playing ?? 0).map((key, place) => {
    const [cube, holder] = [Number(form.text(`${key}-cube`)), form.text(`${key}-holder`)];
    if (cube === 1 && ["player", "box"].includes(holder))
      form.object(`${key}-cube`, "Nobody owns a cube on 1. Say what it is on.");
    return { key, name: named(`${key}-name`, `Player ${place + 1}`), cube, holder };
  });
  return { box, players };
}
