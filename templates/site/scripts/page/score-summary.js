// Both players' figures at one score, side by side.
import { ONE } from "../maths/ratio.js";
import { attempt, NoFigure } from "../maths/table.js";
import { gammonPrice, practical, takePoint } from "../maths/take-points.js";
import { PRICED_CUBES } from "../words/cube-working.js";
import { EMPTY, number, percent } from "../words/figures.js";
import { make } from "./dom.js";

/** @import { Ratio } from "../maths/ratio.js" */
/** @import { Score } from "../maths/score.js" */
/** @import { Table } from "../maths/table.js" */
/** @import { Content } from "./dom.js" */

const MARKS = "*†‡§¶";

/** @param {Table} table @param {Score} score @param {Ratio} liveShare */
export function scoreSummary(table, score, liveShare) {
  /** @type {string[]} */
  const reasons = [];

  /** @param {Content[] | NoFigure} figure */
  function cell(figure) {
    if (!(figure instanceof NoFigure)) return make("td", {}, ...figure);
    if (!reasons.includes(figure.message)) reasons.push(figure.message);
    return make("td", {}, EMPTY, make("sup", {}, MARKS[reasons.indexOf(figure.message)]));
  }

  /** A row for a higher cube is left out where neither player has a figure.
   * @param {string} name @param {string} detail @param {number} cube @param {(table: Table, score: Score) => Content[]} figure */
  function row(name, detail, cube, figure) {
    const both = [attempt(() => figure(table, score)), attempt(() => figure(table.opponents, score.flipped()))];
    if (cube > 1 && both.every((found) => found instanceof NoFigure)) return [];
    return [make("tr", {}, make("th", { scope: "row" }, `${name} `, make("small", {}, detail)), ...both.map(cell))];
  }

  const chance = table.chance(score);
  const chances = [chance, ONE.minus(chance)].map((value) => make("td", {}, `${percent(value)}%`));
  const takePoints = (score.oneAway ? [1] : [1, 2]).flatMap((cube) =>
    row("Take point", `${cube === 1 ? "double" : "redouble"} to ${2 * cube}`, cube, (side, at) => {
      const point = takePoint(side, at, cube);
      const extremes = make("small", {}, `live ${percent(point.live)}, dead ${percent(point.dead)}`);
      return [`${percent(practical(point, liveShare))}% `, extremes];
    }),
  );
  const prices = PRICED_CUBES.flatMap((cube) =>
    row("Gammon price", `cube on ${cube}`, cube, (side, at) => [number(gammonPrice(side, at, cube).price)]),
  );
  const headings = ["You", "Opponent"].map((player) => make("th", { scope: "col" }, player));
  const wins = make("tr", { class: "equity" }, make("th", { scope: "row" }, "Wins the match"), ...chances);
  const summary = make(
    "table",
    { class: "summary" },
    make("caption", { class: "unseen" }, `Both players’ figures at ${score}`),
    make("thead", {}, make("tr", {}, make("td"), ...headings)),
    make("tbody", {}, wins, ...takePoints, ...prices),
  );
  const legend = reasons.map((reason, place) => make("li", {}, make("b", {}, MARKS[place]), ` ${reason}`));
  const which = make("p", { class: "caption" }, "The take point in bold is the practical one. Gammons are left aside.");
  return [
    summary,
    ...(legend.length ? [make("ul", { class: "legend" }, ...legend)] : []),
    ...(score.crawford || score.doubleMatchPoint ? [] : [which]),
  ];
}
