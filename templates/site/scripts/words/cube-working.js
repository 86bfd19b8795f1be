// A cube decision at a match score, in the words of views/cube_working.py.
import { ONE } from "../maths/ratio.js";
import { attempt, NoFigure } from "../maths/table.js";
import { gammonPrice, lastRollTakePoint, practical, takePoint } from "../maths/take-points.js";
import { number, percent, short } from "./figures.js";

/** @import { Ratio } from "../maths/ratio.js" */
/** @import { Score } from "../maths/score.js" */
/** @import { Table } from "../maths/table.js" */
/** @typedef {{ title: string, answer: string, lines: string[][], notes: string[] }} Working */

export const PRICED_CUBES = [1, 2, 4];

/** @param {Table} table @param {Score} score @param {number} cube @param {Ratio} liveShare @returns {Working} */
export function takePointWorking(table, score, cube, liveShare) {
  const title = `${cube === 1 ? "Doubled" : "Redoubled"} to ${2 * cube}`;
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
    notes.push(`The redouble is automatic: a loss ends the match anyway, so play for ${point.playedFor}.`);
    const needed = attempt(() => percent(lastRollTakePoint(table, score, cube), 2));
    if (!(needed instanceof NoFigure)) {
      notes.push(`If your opponent's roll decides the game, the redouble comes too late: you need ${needed}%.`);
    }
  } else if (recube) {
    notes.push(`${recube}% is your opponent's live take point when you redouble.`);
  } else {
    notes.push("The cube is dead for you: a win already takes the match.");
  }
  if (score.post && cube === 1 && score.theirs % 2 === 0) {
    notes.push("You have a free drop: after a pass your opponent still needs as many doubled games.");
  }
  const lines = [
    ["Pass", leadsTo(score, -cube), `${passed}%`],
    ["Take and win", leadsTo(score, point.playedFor), `${won}%`],
    ["Take and lose", leadsTo(score, -point.playedFor), `${lost}%`],
    ["Risk", `${passed} − ${lost}`, `${risk}%`],
    ["Gain", `${won} − ${passed}`, `${gain}%`],
    ["Dead take point", `${risk} ÷ (${risk} + ${gain})`, `${dead}%`],
    ["Live take point", recube ? `${dead} × (100% − ${recube}%)` : "as the dead one", `${live}%`],
    ["Practical take point", `${short(liveShare)} × ${live} + ${short(ONE.minus(liveShare))} × ${dead}`, `${blend}%`],
  ];
  return { title, answer: `Take with ${blend}% wins or more: the practical take point.`, lines, notes };
}

/** @param {Table} table @param {Score} score @returns {Working} */
export function gammonPriceWorking(table, score) {
  const lines = PRICED_CUBES.map((cube) => {
    const price = attempt(() => gammonPrice(table, score, cube));
    if (price instanceof NoFigure) return [`Cube on ${cube}`, price.message, ""];
    const [gammon, won, lost] = [price.gammon, price.won, price.lost].map((value) => percent(value, 2));
    return [`Cube on ${cube}`, `(${gammon} − ${won}) ÷ (${won} − ${lost})`, number(price.price, 3)];
  });
  return { title: "Your gammon prices", answer: "(gammon − win) ÷ (win − loss), in match chances.", lines, notes: [] };
}

/** @param {Score} score @param {number} points */
function leadsTo(score, points) {
  return String(score.after(points) ?? (points > 0 ? "you win the match" : "you lose the match"));
}
