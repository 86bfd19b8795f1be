// The branches of the fracture-point worksheet: which rolls are in each, and its estimates.

import { Mistake, readAmount } from "../formats/typed.js";
import { _, N_, ngettext } from "../language/gettext.js";
import { ROLLS, ways } from "../maths/dice.js";
import { Ratio, ZERO } from "../maths/ratio.js";
import { short } from "../views/figures.js";
import { all, one } from "./dom.js";

/** @import { Branch, Games } from "../maths/fracture.js" */
/** @import { Form } from "./form.js" */

const UNSORTED = "-";
const panels = all(".branch", HTMLFieldSetElement);
const letters = panels.map((panel) => panel.dataset.letter ?? "");

/** The letter of each roll's branch, in the order of ROLLS. @param {string} text */
export function readSorting(text) {
  const sorting = [...(text.toLowerCase() || UNSORTED.repeat(ROLLS.length))];
  if (sorting.length !== ROLLS.length || !sorting.every((letter) => [UNSORTED, ...letters].includes(letter))) {
    throw new Mistake(_("The rolls in this link are damaged. Sort them again."));
  }
  return sorting.map((letter) => (letter === UNSORTED ? "" : letter));
}

/** @param {string[]} sorting */
export function sortingText(sorting) {
  return sorting.map((letter) => letter || UNSORTED).join("");
}

/** Shows each branch that has rolls or is being filled, and gives those that are complete.
 * @param {Form} form @param {string[]} sorting @param {string} filling @returns {Branch[]} */
export function readBranches(form, sorting, filling) {
  return panels.flatMap((panel, place) => {
    const letter = letters[place];
    const rolls = ROLLS.filter((_roll, at) => sorting[at] === letter);
    panel.hidden = !rolls.length && letter !== filling;
    one(".count", HTMLElement, panel).textContent = ngettext("{n} roll", "{n} rolls", ways(rolls));
    if (!rolls.length || !form.text(`${letter}-wins`)) return [];
    const held = readGames(form, letter, ways(rolls), { wins: ZERO, gammon_wins: ZERO, gammon_losses: ZERO });
    const doubled = held && readGames(form, `${letter}-doubled`, ways(rolls), held);
    const changes = one("details", HTMLDetailsElement, panel);
    if (all("input", HTMLInputElement, changes).some((field) => form.text(field.name))) changes.open = true;
    if (!held || !doubled) return [];
    const name = form.text(`${letter}-name`) || _("Branch {letter}", { letter: letter.toUpperCase() });
    return [{ name, rolls, held, doubled, redoubled: Boolean(form.text(`${letter}-redoubled`)) }];
  });
}

/** An empty field keeps the value in `unchanged`.
 * @param {Form} form @param {string} prefix @param {number} games @param {Games} unchanged @returns {Games | undefined} */
function readGames(form, prefix, games, unchanged) {
  /** @param {keyof Games} key @param {Ratio} most @param {string} refusal */
  const estimate = (key, most, refusal) =>
    form.read(`${prefix}-${key}`, (text) => {
      const value = text ? readAmount(text) : unchanged[key];
      if (value.below(0) || value.above(most)) throw new Mistake(_(refusal, { most: short(most, 15) }));
      return value;
    });
  const wins = estimate("wins", new Ratio(games), N_("Give from 0 to the branch’s {most} rolls."));
  if (!wins) return undefined;
  const won = estimate("gammon_wins", wins, N_("Give from 0 to the branch’s {most} wins."));
  const lost = estimate(
    "gammon_losses",
    new Ratio(games).minus(wins),
    N_("Give from 0 to the branch’s {most} losses."),
  );
  return won && lost && { wins, gammon_wins: won, gammon_losses: lost };
}
