// The doubling window in words: the twin of views/cube_window.py.

import { _ } from "../language/gettext.js";
import { countRule } from "../maths/count.js";
import { Match } from "../maths/cube-model.js";
import { exactly } from "../maths/ratio.js";
import { attempt, NoCube, NoFigure } from "../maths/table.js";
import { tooGoodRule } from "./count-words.js";
import { number, percent, withPercentSign } from "./figures.js";
import { why } from "./reasons.js";

/** @import { Score } from "../maths/score.js" */
/** @import { Situation, Window } from "../maths/window.js" */
/** @import { Working } from "./cube-working.js" */

/** The rule's four figures, as a card prints them. @param {Pick<Window, "double" | "cash" | "myGammon" | "theirGammon">} window */
export function texts({ double, cash, myGammon, theirGammon }) {
  return {
    double: number(double.times(100), 0),
    cash: number(cash.times(100), 0),
    my_gammon: number(myGammon, 1),
    their_gammon: number(theirGammon, 1),
  };
}

/** What a card says: the window, and how to count. @param {Parameters<typeof texts>[0]} found */
export function windowWords(found) {
  const card = texts(found);
  return [
    found.double.above(0)
      ? _("Double from {double}; your opponent passes above {cash}.", card)
      : _("Double at once; your opponent passes above {cash}.", card),
    _("The count is wins + {mine} × gammon wins − {theirs} × gammon losses, in percent.", {
      mine: card.my_gammon,
      theirs: card.their_gammon,
    }),
  ];
}

/** @param {Situation} situation @returns {Working} */
export function windowWorking(situation) {
  const [title, both] = [
    _("The doubling window"),
    attempt(() => ({ found: situation.window(), rule: countRule(situation) })),
  ];
  if (both instanceof NoFigure) return { title, answer: why(both), lines: [], notes: [] };
  const { found, rule } = both;
  const [answer, counting] = windowWords(found);
  const redoubled = situation.stakes.doublesAtOnce(-2 * situation.cube.value);
  const lines = [
    [
      _("Opens"),
      redoubled ? _("risk ÷ (risk + gain), with the automatic redouble") : _("on a last roll: risk ÷ (risk + gain)"),
      withPercentSign(percent(found.opens)),
    ],
    [_("Double from"), _("in practice"), withPercentSign(percent(found.double))],
    [
      _("Pass above"),
      _("the cash point: 100 − your opponent's practical take point"),
      withPercentSign(percent(found.cash)),
    ],
    [_("Your gammons"), _("added to the count for each gammon won"), number(found.myGammon)],
    [_("Their gammons"), _("taken off for each gammon lost"), number(found.theirGammon)],
  ];
  const notes = [counting];
  notes.push(...tooGoodRule(rule));
  if (redoubled)
    notes.push(
      _("If your roll ends the game, the redouble comes too late, and the window opens at {wins}%.", {
        wins: percent(exactly(situation.opening(false))),
      }),
    );
  return { title, answer, lines, notes };
}

/** What I should do where words say it better than figures. A verdict replaces it. @param {Score} score */
export function advice(score, cube = 1) {
  if (score.doubleMatchPoint) return [_("This game decides the match: the cube and gammons do not count.")];
  const odd = Math.max(score.mine, score.theirs) % 2;
  if (score.crawford)
    return [
      why({ reason: "crawford" }),
      odd
        ? _("The trailer needs an odd number, so their gammon is worth little.")
        : _("The trailer needs an even number, so their gammon saves them a whole game."),
    ];
  if (cube > 1) return [];
  if (score.key === "2-2") return [_("At 2-away 2-away, double with any lead, unless you are too good.")];
  if (!score.post) return [];
  if (score.mine === 1) {
    return [
      _("Never double, and expect to be doubled at once."),
      odd
        ? _("You have no free drop, as the trailer needs an odd number: take at the start of a game.")
        : _(
            "You have a free drop, as the trailer needs an even number: with a new game’s gammons, a take needs about even chances.",
          ),
    ];
  }
  return [
    _("Double at once: a loss ends the match anyway."),
    odd
      ? _("You need an odd number, so the leader has no free drop, and takes at the start of a game.")
      : _("You need an even number, so the leader has a free drop, and passes once clearly behind."),
  ];
}

/** With a player 1-away, what to do is more use than why there is no figure.
 * @param {Situation} asked @param {NoFigure} reason @param {boolean} doubled */
export function noCubeWords({ stakes, cube }, reason, doubled) {
  if (!(stakes instanceof Match && reason instanceof NoCube)) return [why(reason)];
  const { score } = stakes;
  const told = score.oneAway || score.doubleMatchPoint ? advice(score, cube.value) : [];
  if (doubled && score.post && score.mine > score.theirs) return [why({ reason: "leader_holds" }), ...told];
  return told.length ? told : [why(reason)];
}
