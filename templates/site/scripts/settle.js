// The last-roll calculator.

import { Decision, doubling, mayTurn } from "./maths/decision.js";
import { ROLLS, THROWS, ways } from "./maths/dice.js";
import { Ratio } from "./maths/ratio.js";
import { one } from "./page/dom.js";
import { figures, given } from "./page/figures.js";
import { Form } from "./page/form.js";
import { markRolls, onRoll } from "./page/roll-grid.js";
import { stepper } from "./page/steppers.js";
import { readTerms, verdict } from "./page/verdict.js";
import { count } from "./words/figures.js";
import { words } from "./words/say.js";
import { readWhole } from "./words/typed.js";

/**
 * @typedef {object} Kind Its values are for each point on the cube, by the count of winning rolls.
 * @property {string | null} owner
 * @property {Record<string, string[]>} held By who owns the cube.
 * @property {string[]} taken
 */

const say = words("settling");
const form = new Form();
one("#tap", HTMLDetailsElement).open = tapped().length > 0;
stepper(form, "wins", () => [0, THROWS]);
onRoll((roll) => {
  const before = tapped();
  const after = ROLLS.filter((other) => before.includes(other) !== (other === roll));
  form.put("rolls", after.join("-"));
  form.change("wins", String(ways(after)));
});

form.start(async () => {
  const wins = form.read("wins", (text) => readWhole(text, 0, THROWS));
  // A count that was typed replaces the taps.
  if (ways(tapped()) !== wins) form.put("rolls", "");
  markRolls((roll) => (tapped().includes(roll) ? "✓" : ""));
  const { owner: fixedOwner, words: atStake = "" } = one('[name="kind"]:checked', HTMLInputElement).dataset;
  one("#at-stake", HTMLElement).textContent = atStake;
  if (fixedOwner) form.put("owner", fixedOwner);
  one("#owner", HTMLFieldSetElement).disabled = Boolean(fixedOwner);
  const terms = readTerms(form);
  if (wins === undefined || form.mistaken) return {};

  const name = form.text("kind");
  /** @type {Kind} */
  const kind = (await figures("last-rolls"))[name];
  const { cube } = terms;
  const held = Ratio.of(kind.held[cube.owner][wins]).times(cube.value);
  const decision =
    !kind.owner && mayTurn(cube, given.rules)
      ? doubling(held, Ratio.of(kind.taken[wins]).times(cube.value), cube, given.rules)
      : new Decision(held, null);
  return verdict(decision, terms, {
    situation: `You have ${count(wins, "winning roll")} of ${THROWS}.`,
    action: kind.owner === "me" ? say("cashed") : undefined,
  });
});

function tapped() {
  return ROLLS.filter((roll) => form.text("rolls").split("-").includes(roll));
}
