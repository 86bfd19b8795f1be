// A cube decision at a match score: the twin of views/cube_working.py.

import { _ } from "../language/gettext.js";
import { Match } from "../maths/cube-model.js";
import { ONE } from "../maths/ratio.js";
import { attempt, NoFigure } from "../maths/table.js";
import { gammonPrice, lastRollTakePoint, leadersTakePoint, practical, takePoint } from "../maths/take-points.js";
import { number, percent, short, withPercentSign } from "./figures.js";
import { why } from "./reasons.js";
import { scoreName } from "./score-names.js";

/** @import { Stakes } from "../maths/cube-model.js" */
/** @import { Ratio } from "../maths/ratio.js" */
/** @import { Score } from "../maths/score.js" */
/** @import { Table } from "../maths/table.js" */
/** @typedef {{ title: string, answer: string, lines: string[][], notes: string[] }} Working */

export const PRICED_CUBES = [1, 2, 4];

/** @param {Table} table @param {Score} score @param {number} cube @param {Ratio} liveShare @returns {Working} */
export function takePointWorking(table, score, cube, liveShare) {
  const title = cube === 1 ? _("Doubled to {cube}", { cube: 2 }) : _("Redoubled to {cube}", { cube: 2 * cube });
  const point = attempt(() => takePoint(table, score, cube));
  if (point instanceof NoFigure) return { title, answer: why(point), lines: [], notes: [] };
  const [passed, won, lost, risk, gain, dead, live, blend] = [
    point.passed,
    point.won,
    point.lost,
    point.passed.minus(point.lost),
    point.won.minus(point.passed),
    point.dead,
    point.live,
    practical(point, liveShare),
  ].map((value) => percent(value, 2));
  const recube = point.recube && percent(point.recube, 2);
  const notes = [];
  if (point.automaticRedouble) {
    notes.push(
      _("The redouble is automatic: a loss ends the match anyway, so play for {cube}.", { cube: point.playedFor }),
    );
    const needed = attempt(() => percent(lastRollTakePoint(table, score, cube), 2));
    if (!(needed instanceof NoFigure)) {
      notes.push(
        _("If your opponent's roll decides the game, the redouble comes too late: you need {wins}%.", { wins: needed }),
      );
    }
  } else if (recube) {
    notes.push(_("{wins}% is your opponent's live take point when you redouble.", { wins: recube }));
  } else {
    notes.push(why({ reason: "dead_for_me" }));
  }
  if (score.post && cube === 1 && score.theirs % 2 === 0) {
    notes.push(_("You have a free drop: after a pass your opponent still needs as many doubled games."));
  }
  const lines = [
    [_("Pass"), leadsTo(score, -cube), withPercentSign(passed)],
    [_("Take and win"), leadsTo(score, point.playedFor), withPercentSign(won)],
    [_("Take and lose"), leadsTo(score, -point.playedFor), withPercentSign(lost)],
    [_("Risk"), `${passed} − ${lost}`, withPercentSign(risk)],
    [_("Gain"), `${won} − ${passed}`, withPercentSign(gain)],
    [_("Dead take point"), `${risk} ÷ (${risk} + ${gain})`, withPercentSign(dead)],
    [
      _("Live take point"),
      recube ? `${dead} × (${withPercentSign(100)} − ${withPercentSign(recube)})` : _("as the dead one"),
      withPercentSign(live),
    ],
    [
      _("Practical take point"),
      `${short(liveShare)} × ${live} + ${short(ONE.minus(liveShare))} × ${dead}`,
      withPercentSign(blend),
    ],
  ];
  const answer = takeWith(new Match(table, score), cube, practical(point, liveShare));
  return { title, answer, lines, notes };
}

/** A leader after the Crawford game is told both take points. @param {Stakes} stakes @param {number} cube @param {Ratio} plain */
export function takeWith(stakes, cube, plain) {
  const leads = stakes instanceof Match && stakes.score.post && cube === 1 && stakes.score.theirs > 2;
  const usual = leads ? attempt(() => leadersTakePoint(stakes.table, stakes.score)) : null;
  if (!usual || usual instanceof NoFigure)
    return _("Take with {wins}% wins or more: the practical take point.", { wins: percent(plain, 2) });
  return _(
    "Take with {usual}% wins or more if a quarter of your losses are gammons, as at the start of a game. If none are, {plain}% is enough.",
    { usual: percent(usual), plain: percent(plain) },
  );
}

/** @param {Table} table @param {Score} score @returns {Working} */
export function gammonPriceWorking(table, score) {
  const lines = PRICED_CUBES.map((cube) => {
    const price = attempt(() => gammonPrice(table, score, cube));
    if (price instanceof NoFigure) return [_("Cube on {cube}", { cube }), why(price), ""];
    const [gammon, won, lost] = [price.gammon, price.won, price.lost].map((value) => percent(value, 2));
    return [_("Cube on {cube}", { cube }), `(${gammon} − ${won}) ÷ (${won} − ${lost})`, number(price.price, 3)];
  });
  return {
    title: _("Your gammon prices"),
    answer: _("(gammon − win) ÷ (win − loss), in match chances."),
    lines,
    notes: [],
  };
}

/** @param {Score} score @param {number} points */
function leadsTo(score, points) {
  const following = score.after(points);
  if (following) return scoreName(following);
  return points > 0 ? _("you win the match") : _("you lose the match");
}
