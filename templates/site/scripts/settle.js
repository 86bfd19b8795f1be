// The last-roll calculator.

import { Decision, doubling, mayTurn } from "./maths/decision.js";
import { ROLLS, THROWS, ways } from "./maths/dice.js";
import { Ratio } from "./maths/ratio.js";
import { one } from "./page/dom.js";
import { figures, given } from "./page/figures.js";
import { Form } from "./page/form.js";
import { markRolls, onRoll } from "./page/roll-grid.js";
import { stepper } from "./page/steppers.js";
import { askOwnerOnRaise, readTerms, whoOwns } from "./page/terms.js";
import { verdict } from "./page/verdict.js";
import { count } from "./words/figures.js";
import { words } from "./words/say.js";
import { Mistake, readWhole } from "./words/typed.js";

/**
 * @typedef {object} Kind Its values are for each point on the cube, by the count of winning rolls.
 * @property {string | null} owner
 * @property {Record<string, string[]>} held By who owns the cube.
 * @property {string[]} taken
 */

const say = words("settling");
const form = new Form();
askOwnerOnRaise(form);
one("#tap", HTMLDetailsElement).open = tapped().length > 0;
if (tapped().length && !form.chosen.has("wins")) form.put("wins", String(ways(tapped())));
stepper(form, "wins", () => [0, THROWS]);
onRoll((roll) => {
  const before = tapped();
  const after = ROLLS.filter((other) => before.includes(other) !== (other === roll));
  form.put("rolls", after.join("-"));
  form.change("wins", String(ways(after)));
});

form.start(async () => {
  const wins = form.read("wins", (text) => readWhole(text, 0, THROWS));
  const taps = ways(form.read("rolls", readRolls) ?? []);
  one("#taps", HTMLElement).textContent =
    taps && taps !== wins ? `These taps make ${taps}. The count above is used.` : "";
  markRolls((roll) => (tapped().includes(roll) ? "✓" : ""));
  const name = form.text("kind");
  const { owner, words: atStake = "" } = one(`[name="kind"][value="${name}"]`, HTMLInputElement).dataset;
  one("#at-stake", HTMLElement).textContent = atStake;
  form.dictate("owner", owner);
  const terms = readTerms(form);
  if (wins === undefined || form.mistaken) return {};
  if (!terms.cube.owner) return whoOwns(terms.cube);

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

/** @param {string} text */
function readRolls(text) {
  if (text.split("-").every((roll) => !roll || ROLLS.includes(roll))) return tapped();
  throw new Mistake("The rolls in this link are damaged. Tap them again.");
}

function tapped() {
  return ROLLS.filter((roll) => form.text("rolls").split("-").includes(roll));
}
