// The bear-off look-up.

import { Decision, doubling, mayTurn } from "./maths/decision.js";
import { Ratio } from "./maths/ratio.js";
import { all, make, one } from "./page/dom.js";
import { figures, given } from "./page/figures.js";
import { Form } from "./page/form.js";
import { askOwnerOnRaise, readTerms, whoOwns } from "./page/terms.js";
import { verdict } from "./page/verdict.js";
import { count, percent } from "./words/figures.js";
import { words } from "./words/say.js";
import { Mistake, quoted } from "./words/typed.js";

/**
 * @typedef {object} Endings
 * @property {number} cube The values are in points with the cube on this.
 * @property {string[]} sides
 * @property {string[][]} endings By my side and then theirs: the chance of winning, then those of COLUMNS that apply.
 */

const COLUMNS = ["me", "opponent", "centre", "taken", "beavered"];
const say = words("settling");
const form = new Form();
askOwnerOnRaise(form);
const most = Number(form.element.dataset.most);
const TOO_MANY = `This page has up to ${most} checkers a side. For more, use “cubecards settle”.`;

for (const button of all("button[data-side]", HTMLButtonElement)) {
  const side = button.dataset.side ?? "";
  button.addEventListener("click", () => {
    form.change(side, button.value && [form.text(side), button.value].filter(Boolean).join(","));
  });
}

form.start(async () => {
  const [mine, theirs] = ["mine", "theirs"].map((side) => {
    const checkers = form.read(side, readCheckers) ?? [];
    draw(side, checkers);
    return checkers.join(",");
  });
  const terms = readTerms(form);
  if (form.mistaken) return {};
  if (!mine || !theirs) return { answer: [make("p", {}, "Tap a point to put a checker on it, for each side.")] };

  const { cube } = terms;
  if (!cube.owner) return whoOwns(cube);
  /** @type {Endings} */
  const solved = await figures(`endings-${given.rules.cube_limit ? cube.value : 1}`);
  const [wins, ...values] = solved.endings[solved.sides.indexOf(mine)][solved.sides.indexOf(theirs)].split(" ");
  const value = (/** @type {string} */ column) =>
    Ratio.of(values[COLUMNS.indexOf(column)]).times(cube.value / solved.cube);
  const beavered = values.length === COLUMNS.length ? value("beavered") : undefined;
  const decision = mayTurn(cube, given.rules)
    ? doubling(value(cube.owner), value("taken"), cube, given.rules, beavered)
    : new Decision(value(cube.owner), null);
  const chance = say("win_chance", { wins: percent(Ratio.of(wins), 2) });
  return verdict(decision, terms, { situation: `${mine} against ${theirs}, for money. ${chance}`, places: 4 });
});

/** The point of each checker, highest first. @param {string} text */
function readCheckers(text) {
  const points = text.split(/[\s,;.–-]+/).filter(Boolean);
  if (!points.every((point) => /^[1-6]$/.test(point))) {
    throw new Mistake(`${quoted(text)} will not do. Give each checker’s point, from 1 to 6, as in 5,2.`);
  }
  if (points.length > most) throw new Mistake(TOO_MANY);
  return points.sort().reverse();
}

/** @param {string} side @param {string[]} checkers */
function draw(side, checkers) {
  for (const point of all(`.points [data-side="${side}"]`, HTMLButtonElement)) {
    const here = checkers.filter((checker) => checker === point.value);
    one(".stack", HTMLElement, point).replaceChildren(...here.map(() => make("i")));
    one(".held", HTMLElement, point).textContent = count(here.length, "checker");
  }
}
