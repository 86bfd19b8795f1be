// The doubling window in words: the twin of views/cube_window.py.
import { _ } from "../language/gettext.js";
import { countRule } from "../maths/count.js";
import { exactly } from "../maths/ratio.js";
import { attempt, NoFigure } from "../maths/table.js";
import { tooGoodRule } from "./count-words.js";
import { number, percent } from "./figures.js";
import { words } from "./say.js";

/** @import { Score } from "../maths/score.js" */
/** @import { Situation, Window } from "../maths/window.js" */
/** @import { Working } from "./cube-working.js" */

const say = words("cube");
const sayOfTakes = words("take_points");

/** The rule's four figures, as a card prints them. @param {Pick<Window, "double" | "cash" | "myGammon" | "theirGammon">} window */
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
  const [title, both] = [say("window"), attempt(() => ({ found: situation.window(), rule: countRule(situation) }))];
  if (both instanceof NoFigure) return { title, answer: both.message, lines: [], notes: [] };
  const { found, rule } = both;
  const card = texts(found);
  const redoubled = situation.stakes.doublesAtOnce(-2 * situation.cube.value);
  const lines = [
    [say("opens"), say(redoubled ? "opens_redoubled" : "opens_why"), `${percent(found.opens)}%`],
    [say("double_from"), say("double_why"), `${percent(found.double)}%`],
    [say("pass_above"), say("cash_why"), `${percent(found.cash)}%`],
    [say("my_weight"), say("my_weight_why"), number(found.myGammon)],
    [say("their_weight"), say("their_weight_why"), number(found.theirGammon)],
  ];
  const notes = [say("count_rule", { mine: card.my_gammon, theirs: card.their_gammon })];
  notes.push(...tooGoodRule(rule));
  if (redoubled) notes.push(say("opens_too_late", { wins: percent(exactly(situation.opening(false))) }));
  return { title, answer: say(found.double.above(0) ? "window_answer" : "window_at_once", card), lines, notes };
}

/** What I should do where words say it better than figures. A verdict replaces it. @param {Score} score */
export function advice(score, cube = 1) {
  if (score.doubleMatchPoint) return [say("double_match_point")];
  const odd = Math.max(score.mine, score.theirs) % 2;
  if (score.crawford) return [sayOfTakes("crawford"), say(odd ? "crawford_odd" : "crawford_even")];
  if (cube > 1) return [];
  if (score.key === "2-2") return [_("At 2-away 2-away, double with any lead, unless you are too good.")];
  if (!score.post) return [];
  if (score.mine === 1) {
    return [
      say("leader"),
      odd
        ? _("You have no free drop, as the trailer needs an odd number: take at the start of a game.")
        : _("You have a free drop, as the trailer needs an even number: a take needs about even chances."),
    ];
  }
  return [
    say("trailer"),
    odd
      ? _("You need an odd number, so the leader has no free drop, and takes at the start of a game.")
      : _("You need an even number, so the leader has a free drop, and passes once clearly behind."),
  ];
}
