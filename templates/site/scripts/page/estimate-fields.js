// A player's wins and gammons, each a field in percent that may have a slider beside it.
import { ONE, ZERO } from "../maths/ratio.js";
import { capital, short } from "../words/figures.js";
import { words } from "../words/say.js";
import { Mistake, readAmount } from "../words/typed.js";
import { all } from "./dom.js";

/** @import { Outcomes } from "../maths/cube-model.js" */
/** @import { Ratio } from "../maths/ratio.js" */
/** @import { Form } from "./form.js" */

const say = words("estimates");

/** Each slider and its field follow one another. @param {Form} form */
export function estimateSliders(form) {
  for (const slider of all("input[data-slides]", HTMLInputElement, form.element)) {
    const name = slider.dataset.slides ?? "";
    const follow = () => {
      slider.value = String(Number.parseFloat(form.text(name).replace(",", ".")) || slider.defaultValue);
    };
    slider.addEventListener("input", (event) => {
      event.stopPropagation();
      form.change(name, slider.value);
    });
    form.controls(name)[0].addEventListener("input", follow);
    follow();
  }
}

/** Null until the wins are given; undefined, with a message, if they are at odds. @param {Form} form @returns {Outcomes | null | undefined} */
export function readOutcomes(form, winsField = "wins") {
  /** @param {string} name @param {(chance: Ratio) => string | false} fault */
  const read = (name, fault = () => false) =>
    form.read(name, (text) => {
      const chance = text ? readAmount(text.replace(/\s*%$/, "").replace(",", ".")).over(100) : ZERO;
      const outside =
        (chance.below(0) || chance.above(1)) &&
        say("outside", { these: named(name === winsField ? "wins" : name, chance) });
      const message = outside || fault(chance);
      if (message) throw new Mistake(capital(message));
      return chance;
    });
  /** @param {string} name @param {string} wholeName @param {Ratio | undefined} whole */
  const readPart = (name, wholeName, whole) =>
    read(
      name,
      (part) =>
        !!whole?.below(part) &&
        say("too_many", { part: named(name, part), whole: named(wholeName, whole), name: wholeName.replace("_", " ") }),
    );

  const wins = form.text(winsField) ? read(winsField, (chance) => asShare(form.text(winsField), chance)) : undefined;
  const gammonWins = readPart("gammon_wins", "wins", wins);
  const gammonLosses = read(
    "gammon_losses",
    (lost) =>
      !!wins?.plus(lost).above(ONE) &&
      say("over_all", { wins: named("wins", wins), losses: named("gammon_losses", lost) }),
  );
  const backgammonWins = readPart("backgammon_wins", "gammon_wins", gammonWins);
  const backgammonLosses = readPart("backgammon_losses", "gammon_losses", gammonLosses);
  if (!gammonWins || !gammonLosses || !backgammonWins || !backgammonLosses) return undefined;
  return form.text(winsField) ? wins && { wins, gammonWins, gammonLosses, backgammonWins, backgammonLosses } : null;
}

/** Programs print 0.7 for 70%, and the command reads it so. @param {string} text @param {Ratio} chance */
function asShare(text, chance) {
  const typed = chance.times(100);
  if (text.endsWith("%") || !typed.above(0) || !typed.below(1)) return false;
  return `This is a percentage. Write ${short(typed.times(100), 4)}, or ${short(typed, 4)}% if you mean so few.`;
}

/** @param {string} name @param {Ratio} chance */
function named(name, chance) {
  return `${name.replace("_", " ")} (${short(chance.times(100), 4)}%)`;
}
