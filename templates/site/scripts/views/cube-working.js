// A cube decision at a match score: the twin of views/cube_working.py.

import { _ } from "../language/gettext.js";
import { ONE } from "../maths/ratio.js";
import { attempt, NoFigure } from "../maths/table.js";
import { gammonPrice, lastRollTakePoint, leadersTakePoint, practical, takePoint } from "../maths/take-points.js";
import { number, percent, short } from "./figures.js";
import { words } from "./say.js";

/** @import { Ratio } from "../maths/ratio.js" */
/** @import { Score } from "../maths/score.js" */
/** @import { Table } from "../maths/table.js" */
/** @typedef {{ title: string, answer: string, lines: string[][], notes: string[] }} Working */

const say = words("take_points");

export const PRICED_CUBES = [1, 2, 4];

/** @param {Table} table @param {Score} score @param {number} cube @param {Ratio} liveShare @returns {Working} */
export function takePointWorking(table, score, cube, liveShare) {
  const title = say(cube === 1 ? "doubled" : "redoubled", { cube: 2 * cube });
  const point = attempt(() => takePoint(table, score, cube));
  if (point instanceof NoFigure) return { title, answer: point.message, lines: [], notes: [] };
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
    notes.push(say("automatic", { cube: point.playedFor }));
    const needed = attempt(() => percent(lastRollTakePoint(table, score, cube), 2));
    if (!(needed instanceof NoFigure)) {
      notes.push(say("too_late", { wins: needed }));
    }
  } else if (recube) {
    notes.push(say("recube", { wins: recube }));
  } else {
    notes.push(say("dead_for_you"));
  }
  if (score.post && cube === 1 && score.theirs % 2 === 0) {
    notes.push(say("free_drop"));
  }
  const lines = [
    [say("passed"), leadsTo(score, -cube), `${passed}%`],
    [say("won"), leadsTo(score, point.playedFor), `${won}%`],
    [say("lost"), leadsTo(score, -point.playedFor), `${lost}%`],
    [say("risk"), `${passed} − ${lost}`, `${risk}%`],
    [say("gain"), `${won} − ${passed}`, `${gain}%`],
    [say("dead"), `${risk} ÷ (${risk} + ${gain})`, `${dead}%`],
    [say("live"), recube ? `${dead} × (100% − ${recube}%)` : say("as_dead"), `${live}%`],
    [say("practical"), `${short(liveShare)} × ${live} + ${short(ONE.minus(liveShare))} × ${dead}`, `${blend}%`],
  ];
  const answer = leaderTakesWith(table, score, cube, practical(point, liveShare)) ?? say("take_with", { wins: blend });
  return { title, answer, lines, notes };
}

/** Null unless I lead after the Crawford game. @param {Table} table @param {Score} score @param {number} cube @param {Ratio} plain */
export function leaderTakesWith(table, score, cube, plain) {
  const usual = score.post && cube === 1 && score.theirs > 2 ? attempt(() => leadersTakePoint(table, score)) : null;
  if (!usual || usual instanceof NoFigure) return null;
  return _(
    "Take with {usual}% wins or more if a quarter of your losses are gammons, as at the start of a game. If none are, {plain}% is enough.",
    { usual: percent(usual), plain: percent(plain) },
  );
}

/** @param {Table} table @param {Score} score @returns {Working} */
export function gammonPriceWorking(table, score) {
  const lines = PRICED_CUBES.map((cube) => {
    const price = attempt(() => gammonPrice(table, score, cube));
    if (price instanceof NoFigure) return [say("cube_on", { cube }), price.message, ""];
    const [gammon, won, lost] = [price.gammon, price.won, price.lost].map((value) => percent(value, 2));
    return [say("cube_on", { cube }), `(${gammon} − ${won}) ÷ (${won} − ${lost})`, number(price.price, 3)];
  });
  return { title: say("prices"), answer: say("price_sum"), lines, notes: [] };
}

/** @param {Score} score @param {number} points */
function leadsTo(score, points) {
  return String(score.after(points) ?? say(points > 0 ? "match_won" : "match_lost"));
}
