// A position in words: the twin of views/board.py.
import { _ } from "../language/gettext.js";

/** @import { Position } from "../formats/position-id.js" */

/** @param {Position["cube"]} cube */
export function cubeWords({ value, owner }) {
  const gaps = { cube: value };
  if (owner === "me") return _("You own the cube on {cube}", gaps);
  if (owner === "opponent") return _("Your opponent owns the cube on {cube}", gaps);
  if (value > 1) return _("The cube is centred on {cube}, as after automatic doubles", gaps);
  return _("The cube is centred on {cube}", gaps);
}

/** @param {Position} position */
export function turnWords({ offer, dice: roll }) {
  if (offer === "double") return _("You have doubled");
  if (offer) return offer === "beaver" ? _("Your double is beavered") : _("You have raccooned");
  return roll ? _("You have rolled {high}-{low}", { high: roll[0], low: roll[1] }) : _("You are on roll");
}
