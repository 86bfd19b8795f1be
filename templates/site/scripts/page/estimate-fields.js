// A player's wins and gammons, each a field in percent.

import { Mistake, readAmount, readFraction } from "../formats/typed.js";
import { _, N_ } from "../language/gettext.js";
import { ONE, ZERO } from "../maths/ratio.js";
import { short } from "../views/figures.js";

/** @import { Outcomes } from "../maths/cube-model.js" */
/** @import { Ratio } from "../maths/ratio.js" */
/** @import { Form } from "./form.js" */

/** Null until the wins are given; undefined, with a message, if they are at odds. @param {Form} form @returns {Outcomes | null | undefined} */
export function readOutcomes(form, winsField = "wins") {
  /** @param {string} name @param {Ratio | undefined} room @param {string} tooMany */
  const readWithin = (name, room, tooMany) =>
    form.read(name, (text) => {
      const chance = readChance(text, room);
      if (!room?.below(chance)) return chance;
      const [part, whole, rest] = [chance, room, ONE.minus(room)].map((share) => short(share.times(100), 4));
      throw new Mistake(_(tooMany, { part, whole, wins: rest }));
    });

  const wins = form.text(winsField) ? form.read(winsField, (text) => readChance(text)) : undefined;
  const gammonWins = readWithin(
    "gammon_wins",
    wins,
    N_("Gammon wins ({part}%) cannot be more than wins ({whole}%), since they are counted among the wins."),
  );
  const gammonLosses = readWithin(
    "gammon_losses",
    wins && ONE.minus(wins),
    N_("Wins ({wins}%) and gammon losses ({part}%) add up to more than 100%. Give each as a share of all games."),
  );
  const backgammonWins = readWithin(
    "backgammon_wins",
    gammonWins,
    N_(
      "Backgammon wins ({part}%) cannot be more than gammon wins ({whole}%), since they are counted among the gammon wins.",
    ),
  );
  const backgammonLosses = readWithin(
    "backgammon_losses",
    gammonLosses,
    N_(
      "Backgammon losses ({part}%) cannot be more than gammon losses ({whole}%), since they are counted among the gammon losses.",
    ),
  );
  if (!gammonWins || !gammonLosses || !backgammonWins || !backgammonLosses) return undefined;
  return form.text(winsField) ? wins && { wins, gammonWins, gammonLosses, backgammonWins, backgammonLosses } : null;
}

/**
 * A percentage, or a share such as 2/3. Programs print 0.25 for 25%, so that is queried wherever there is room for 25%.
 * @param {string} text
 */
export function readChance(text, room = ONE) {
  if (!text) return ZERO;
  const share = readFraction(text);
  const typed = share?.times(100) ?? readAmount(text.replace(/\s*%$/, "").replace(",", "."));
  const chance = typed.over(100);
  if (chance.below(0) || chance.above(1)) throw new Mistake(_("This must lie between 0% and 100%."));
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
