// The games that a count of rolls or a player's estimates describe, as the calculator and the chouette ask for them.

import { Mistake, readWhole } from "../formats/typed.js";
import { _ } from "../language/gettext.js";
import { decide, flipped, Money } from "../maths/cube-model.js";
import { Decision, doubling, gammonsCount, mayTurn } from "../maths/decision.js";
import { ROLLS, THROWS, ways } from "../maths/dice.js";
import { lastShot } from "../maths/last-shot.js";
import { float, Ratio } from "../maths/ratio.js";
import { NoFigure } from "../maths/table.js";
import { cubeChoices, swing } from "../maths/turn.js";
import { short } from "../views/figures.js";
import { deadCube } from "../views/settling.js";
import { exactWords, gammonWords, lastRollWords, lastShotWords, likelyError } from "../views/situation.js";
import { scoreWords } from "./conditions.js";
import { all, one } from "./dom.js";
import { readOutcomes } from "./estimate-fields.js";
import { figures, given } from "./figures.js";
import { referenceFields } from "./references.js";
import { markRolls, onRoll } from "./roll-grid.js";
import { stepper } from "./steppers.js";

/** @import { Outcomes } from "../maths/cube-model.js" */
/** @import { Cube, HouseRules } from "../maths/decision.js" */
/** @import { Wins } from "../maths/race-estimate.js" */
/** @import { Conditions } from "./conditions.js" */
/** @import { Form } from "./form.js" */
/** @import { Settled } from "./verdict.js" */
/** @typedef {(cubes: Cube[], rough?: boolean) => Promise<(cube: Cube) => Settled>} Game It is told the cubes before it is asked about each. If rough, it does no long sum. */
/** @typedef {{ owner: string | null, held: Record<string, (string | null)[]>, jacoby: (string | null)[], taken: string[] }} Kind For each point on the cube, by the winning rolls. */

const MOST_OFF = 14;

/** @param {Form} form */
export function gameFields(form) {
  const tapped = () => ROLLS.filter((roll) => form.text("rolls").split("-").includes(roll));
  one("#tap", HTMLDetailsElement).open = tapped().length > 0;
  if (tapped().length && !form.chosen.has("wins")) form.put("wins", String(ways(tapped())));
  one("#backgammons", HTMLDetailsElement).open = Boolean(
    form.text("backgammon_wins") || form.text("backgammon_losses"),
  );
  referenceFields(form, "chance");
  stepper(form, "wins", () => [0, THROWS]);
  stepper(form, "off", () => [0, MOST_OFF]);
  onRoll((roll) => {
    const before = tapped();
    const after = ROLLS.filter((other) => before.includes(other) !== (other === roll));
    form.put("rolls", after.join("-"));
    form.change("wins", String(ways(after)));
  });
  for (const link of all("a[data-kind]", HTMLAnchorElement)) {
    link.addEventListener("click", (event) => {
      event.preventDefault();
      form.change("kind", link.dataset.kind ?? "");
    });
  }
}

/** Shows the fields of the chosen kind. @param {Form} form @returns {{ name: string, owner?: string }} With any owner that it fixes. */
export function showKind(form) {
  const name = form.text("kind");
  for (const part of all("[data-kinds]", HTMLElement)) part.hidden = !part.dataset.kinds?.split(" ").includes(name);
  one('label[for="wins"]', HTMLElement).textContent =
    name === "lastshot" ? _("Hitting rolls of 36") : _("Winning rolls of 36");
  return { name, owner: one(`.at-stake[data-kinds="${name}"]`, HTMLElement).dataset.owner };
}

/** The game, or what is still needed. @param {Form} form @param {string} kind @param {Conditions} conditions @returns {Game | string} */
export function readGame(form, kind, conditions) {
  if (kind === "estimates") {
    const outcomes = readOutcomes(form, "chance");
    return outcomes ? fromEstimates(outcomes, conditions) : _("Give your chance of winning.");
  }
  const wins = form.read("wins", (text) => readWhole(text, 0, THROWS)) ?? 0;
  const tapped = form.read("rolls", readRolls) ?? [];
  markRolls((roll) => (tapped.includes(roll) ? "✓" : ""));
  const differ = tapped.length && ways(tapped) !== wins;
  one("#taps", HTMLElement).textContent = differ
    ? _("These taps make {rolls}. The count above is used.", { rolls: ways(tapped) })
    : "";
  if (kind !== "lastshot") return lastRoll(kind, wins, conditions.rules);
  if (!form.text("off")) return _("Say how many checkers your opponent has off.");
  return oneShot(wins, form.read("off", (text) => readWhole(text, 0, MOST_OFF)) ?? 0, conditions.rules);
}

/** @param {string} text */
function readRolls(text) {
  const named = text.split("-").filter(Boolean);
  if (named.every((roll) => ROLLS.includes(roll))) return ROLLS.filter((roll) => named.includes(roll));
  throw new Mistake(_("The rolls in this link are damaged. Tap them again."));
}

/** @param {string} name @param {number} wins @param {HouseRules} rules @returns {Game} */
function lastRoll(name, wins, rules) {
  return async () => {
    /** @type {Kind} */
    const kind = (await figures("settling")).lastRolls[name];
    return (cube) => {
      const each = (gammonsCount(cube, rules) ? kind.held[cube.owner] : kind.jacoby)[wins];
      if (each === null)
        throw new NoFigure("remark", {
          remark: _("A double may be right here, and a back game cannot value it. Use the last shot, or a scenario."),
        });
      const held = Ratio.of(each).times(cube.value);
      const turns = kind.owner !== "me" && mayTurn(cube, rules);
      return {
        decision: turns
          ? doubling(held, Ratio.of(kind.taken[wins]).times(cube.value), cube, rules)
          : new Decision(held, null),
        situation: lastRollWords(wins, Boolean(kind.owner)),
        method: kind.owner ? "" : exactWords(false),
        action:
          kind.owner === "me"
            ? _("There is no double before this roll: the cash after a hit is already counted.")
            : undefined,
      };
    };
  };
}

/** @param {number} hitters @param {number} off @param {HouseRules} rules @returns {Game} */
function oneShot(hitters, off, rules) {
  return async () => {
    const { lastShots, doubts } = await figures("settling");
    return (cube) => ({
      decision: cubeChoices(lastShot(hitters, lastShots[off], rules), new Money(rules), cube),
      situation: lastShotWords(hitters, off),
      doubt: doubts.lastShot * cube.value,
      method: likelyError("shot", { value: doubts.lastShot * cube.value }),
    });
  };
}

/** @param {Outcomes} outcomes @param {Conditions} conditions @returns {Game} */
function fromEstimates(outcomes, conditions) {
  const chances = [outcomes, flipped(outcomes)].map(
    ({ wins, gammonWins, backgammonWins }) => /** @type {Wins} */ ([wins, gammonWins, backgammonWins].map(float)),
  );
  const [{ score }, gammons] = [conditions, gammonWords(chances)];
  return async () => {
    const [{ doubts }, stakes] = await Promise.all([figures("settling"), conditions.stakes()]);
    return (cube) => {
      const doubt = swing(chances, doubts.player, cube, stakes, given.model.contact);
      const decision = decide(outcomes, cube, stakes, given.model.contact);
      return {
        decision,
        inMatch: Boolean(score),
        places: score ? 3 : 2,
        action: score && !decision.answers ? deadCube(score, cube) : undefined,
        situation: [
          _("Understood as a chance: you are on roll, and win {wins}% of games.", {
            wins: short(outcomes.wins.times(100)),
          }),
          ...(gammons.length ? gammons : [_("No gammons are counted.")]),
          ...scoreWords(stakes),
        ],
        doubt,
        method: likelyError("yours", { value: doubt, wins: doubts.player }, Boolean(score)),
      };
    };
  };
}
