// A player's wins and gammons, each a field in percent.

import { Mistake, readAmount, readFraction } from "../formats/typed.js";
import { _ } from "../language/gettext.js";
import { ONE, ZERO } from "../maths/ratio.js";
import { capital, short } from "../views/figures.js";
import { words } from "../views/say.js";

/** @import { Outcomes } from "../maths/cube-model.js" */
/** @import { Ratio } from "../maths/ratio.js" */
/** @import { Form } from "./form.js" */

const say = words("estimates");

/** Null until the wins are given; undefined, with a message, if they are at odds. @param {Form} form @returns {Outcomes | null | undefined} */
export function readOutcomes(form, winsField = "wins") {
  /** @param {string} name @param {Ratio | undefined} most @param {(chance: Ratio, most: Ratio) => string} tooMany */
  const readWithin = (name, most, tooMany) =>
    form.read(name, (text) => {
      const chance = readChance(text, name, most);
      if (most?.below(chance)) throw new Mistake(capital(tooMany(chance, most)));
      return chance;
    });
  /** @param {string} name @param {string} wholeName @param {Ratio | undefined} whole */
  const readPart = (name, wholeName, whole) =>
    readWithin(name, whole, (part, most) =>
      say("too_many", { part: named(name, part), whole: named(wholeName, most), name: wholeName.replace("_", " ") }),
    );

  const wins = form.text(winsField) ? form.read(winsField, (text) => readChance(text, "wins")) : undefined;
  const gammonWins = readPart("gammon_wins", "wins", wins);
  const gammonLosses = readWithin("gammon_losses", wins && ONE.minus(wins), (lost, losses) =>
    say("over_all", { wins: named("wins", ONE.minus(losses)), losses: named("gammon_losses", lost) }),
  );
  const backgammonWins = readPart("backgammon_wins", "gammon_wins", gammonWins);
  const backgammonLosses = readPart("backgammon_losses", "gammon_losses", gammonLosses);
  if (!gammonWins || !gammonLosses || !backgammonWins || !backgammonLosses) return undefined;
  return form.text(winsField) ? wins && { wins, gammonWins, gammonLosses, backgammonWins, backgammonLosses } : null;
}

/**
 * A percentage, or a share such as 2/3. Programs print 0.25 for 25%, so that is queried wherever there is room for 25%.
 * @param {string} text @param {string} name
 */
export function readChance(text, name, room = ONE) {
  if (!text) return ZERO;
  const share = readFraction(text);
  const typed = share?.times(100) ?? readAmount(text.replace(/\s*%$/, "").replace(",", "."));
  const chance = typed.over(100);
  if (chance.below(0) || chance.above(1)) throw new Mistake(capital(say("outside", { these: named(name, chance) })));
  if (!share && !text.endsWith("%") && typed.above(0) && typed.below(1) && !typed.above(room)) {
    const [many, few] = [short(typed.times(100), 4), short(typed, 4)];
    throw new Mistake(_("This is a percentage. Write {many}, or {few}% if you mean so few.", { many, few }));
  }
  return chance;
}

/** As a field holds it, beyond doubt. @param {Ratio} chance */
export function chanceText(chance) {
  const typed = chance.times(100);
  return typed.above(0) && typed.below(1) ? `${short(typed, 4)}%` : short(typed, 4);
}

/** @param {string} name @param {Ratio} chance */
function named(name, chance) {
  return `${name.replace("_", " ")} (${short(chance.times(100), 4)}%)`;
}
