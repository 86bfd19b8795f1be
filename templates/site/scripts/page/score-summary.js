// Both players' figures at one score, side by side.
import { Match } from "../maths/cube-model.js";
import { Ratio } from "../maths/ratio.js";
import { attempt, NoCube, NoFigure } from "../maths/table.js";
import { gammonPrice, practical, takePoint } from "../maths/take-points.js";
import { Situation } from "../maths/window.js";
import { texts } from "../views/cube-window.js";
import { PRICED_CUBES } from "../views/cube-working.js";
import { bothPercents, EMPTY, number, percent } from "../views/figures.js";
import { words } from "../views/say.js";
import { make } from "./dom.js";

/** @import { Score } from "../maths/score.js" */
/** @import { Table } from "../maths/table.js" */
/** @import { Content } from "./dom.js" */

const [say, sayOfTakes] = [words("cube"), words("take_points")];
const signFor = words("marks");

/** @param {Table} table @param {Score} score @param {Situation["given"]} given */
export function scoreSummary(table, score, given) {
  const liveShare = Ratio.of(given.liveShare);
  /** Each reason's mark. @type {Map<string, string>} */
  const marks = new Map();

  /** @param {Content[] | NoFigure} figure */
  function cell(figure) {
    if (!(figure instanceof NoFigure)) return make("td", {}, ...figure);
    const mark = marks.get(figure.message) ?? newMark(score, figure, [...marks.values()]);
    marks.set(figure.message, mark);
    return make("td", {}, EMPTY, make("sup", {}, mark));
  }

  /** A row for a higher cube is left out where neither player has a figure.
   * @param {string} name @param {string} detail @param {number} cube @param {(table: Table, score: Score) => Content[]} figure */
  function row(name, detail, cube, figure) {
    const both = [attempt(() => figure(table, score)), attempt(() => figure(table.opponents, score.flipped()))];
    if (cube > 1 && both.every((found) => found instanceof NoFigure)) return [];
    return [make("tr", {}, make("th", { scope: "row" }, `${name} `, make("small", {}, detail)), ...both.map(cell))];
  }

  const chances = bothPercents(table.chance(score)).map((shown) => make("td", {}, `${shown}%`));
  const turns = (score.oneAway ? [1] : [1, 2]).flatMap((cube) => {
    const turn = `${cube === 1 ? "double" : "redouble"} to ${2 * cube}`;
    /** @param {Table} side @param {Score} at */
    const card = (side, at) => {
      if (at.post && at.mine === 1) throw new NoCube(say("leader_holds"));
      // The window's own reason says "you", and this may be the opponent's column.
      if (!at.oneAway && at.mine <= cube) throw new NoCube(sayOfTakes("dead_for_doubler"));
      return new Situation(new Match(side, at), cube, given).window();
    };
    return [
      ...row(say("double_from"), turn, cube, (side, at) => {
        const found = card(side, at);
        const { double, my_gammon, their_gammon } = texts(found);
        const weights = make("small", {}, `weights ${my_gammon}/${their_gammon}`);
        return [found.double.above(0) ? `${double}% ` : `${say("at_once")} `, weights];
      }),
      ...row(say("pass_above"), turn, cube, (side, at) => [`${texts(card(side, at)).cash}%`]),
      ...row("Take point", turn, cube, (side, at) => {
        if (at.post && at.theirs === 1) throw new NoCube(say("leader_holds"));
        const point = takePoint(side, at, cube);
        const extremes = make("small", {}, `live ${percent(point.live)}, dead ${percent(point.dead)}`);
        return [`${percent(practical(point, liveShare))}% `, extremes];
      }),
    ];
  });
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
    make("tbody", {}, wins, ...turns, ...prices),
  );
  const legend = [...marks].map(([reason, mark]) => make("li", {}, make("b", {}, mark), ` ${reason}`));
  const which = make(
    "p",
    { class: "caption" },
    "“Double from” and “pass above” are estimates, for when that player doubles and the other answers. Both are the doubler’s count: wins, plus gammon wins and less gammon losses at the two weights. The take point in bold is the practical one, gammons aside.",
  );
  return [
    summary,
    ...(legend.length ? [make("ul", { class: "legend" }, ...legend)] : []),
    ...(score.crawford || score.doubleMatchPoint ? [] : [which]),
  ];
}

/** By the kind of reason, as in views/by_score.py. @param {Score} score @param {NoFigure} reason @param {string[]} used */
function newMark(score, reason, used) {
  const kind = score.crawford ? "crawford" : score.doubleMatchPoint ? "double_match_point" : "no_such_double";
  const sign = signFor(reason instanceof NoCube ? kind : "not_in_table");
  return ["", ...signFor("letters")].map((letter) => sign + letter).find((mark) => !used.includes(mark)) ?? sign;
}
