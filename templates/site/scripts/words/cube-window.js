// The doubling window in words: the twin of views/cube_window.py.
import { exactly } from "../maths/ratio.js";
import { attempt, NoFigure } from "../maths/table.js";
import { printed } from "../maths/window.js";
import { number, percent, short } from "./figures.js";
import { words } from "./say.js";

/** @import { Score } from "../maths/score.js" */
/** @import { Situation, Window } from "../maths/window.js" */
/** @import { Working } from "./cube-working.js" */

const say = words("cube");
const sayOfTakes = words("take_points");

/** The rule's four figures, as a card prints them. @param {Window} window */
export function texts({ double, cash, myGammon, theirGammon }) {
  return {
    double: number(double.times(100), 0),
    cash: number(cash.times(100), 0),
    my_gammon: number(myGammon, 1),
    their_gammon: number(theirGammon, 1),
  };
}

/** @param {Situation} situation @returns {Working} */
export function windowWorking(situation) {
  const [title, found] = [say("window"), attempt(() => situation.window())];
  if (found instanceof NoFigure) return { title, answer: found.message, lines: [], notes: [] };
  const [card, price] = [texts(found), printed(found).gammonPrice];
  const redoubled = situation.stakes.doublesAtOnce(-2 * situation.cube.value);
  const lines = [
    [say("opens"), say(redoubled ? "opens_redoubled" : "opens_why"), `${percent(found.opens)}%`],
    [say("double_from"), say("double_why"), `${percent(found.double)}%`],
    [say("pass_above"), say("cash_why"), `${percent(found.cash)}%`],
    [say("my_weight"), say("my_weight_why"), number(found.myGammon)],
    [say("their_weight"), say("their_weight_why"), number(found.theirGammon)],
  ];
  const notes = [say("count_rule", { mine: card.my_gammon, theirs: card.their_gammon })];
  if (price.above(0)) notes.push(say("too_good_rule", { price: short(price) }));
  if (redoubled) notes.push(say("opens_too_late", { wins: percent(exactly(situation.opening(false))) }));
  return { title, answer: say(found.double.above(0) ? "window_answer" : "window_at_once", card), lines, notes };
}

/** What I should do at a score where words say it better than figures. @param {Score} score */
export function advice(score) {
  if (score.mine === 2 && score.theirs === 2) return [say("two_away")];
  if (score.doubleMatchPoint) return [say("double_match_point")];
  if (!score.oneAway) return [];
  const who = score.mine === 1 ? "leader" : "trailer";
  const parity = Math.max(score.mine, score.theirs) % 2 ? "odd" : "even";
  return score.crawford ? [sayOfTakes("crawford"), say(`crawford_${parity}`)] : [say(who), say(`${who}_${parity}`)];
}
