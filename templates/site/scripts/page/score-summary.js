// What a score is worth: the reader's three figures, and both players' side by side.

import { _ } from "../language/gettext.js";
import { Match } from "../maths/cube-model.js";
import { ONE, Ratio } from "../maths/ratio.js";
import { attempt, NoCube, NoFigure } from "../maths/table.js";
import { gammonPrice, practical, takePoint } from "../maths/take-points.js";
import { Situation } from "../maths/window.js";
import { texts } from "../views/cube-window.js";
import { PRICED_CUBES } from "../views/cube-working.js";
import { bothPercents, EMPTY, number, percent, withPercentSign } from "../views/figures.js";
import { why } from "../views/reasons.js";
import { scoreName } from "../views/score-names.js";
import { make } from "./dom.js";

/** @import { Score } from "../maths/score.js" */
/** @import { Table } from "../maths/table.js" */
/** @import { Content } from "./dom.js" */

/** My chance, when I double and when I pass. Where there is no such double, the advice says so instead.
 * @param {Table} table @param {Score} score @param {Situation["given"]} given */
export function threeFigures(table, score, given) {
  /** @param {string} label @param {string} figure @param {string} [detail] */
  function line(label, figure, detail) {
    const details = detail ? [make("dd", { class: "caption" }, detail)] : [];
    return make("div", {}, make("dt", {}, label), make("dd", {}, figure), ...details);
  }

  /** @param {Ratio} wonWeight @param {Ratio} lostWeight */
  function count(wonWeight, lostWeight) {
    const [won, lost] = [wonWeight, lostWeight].map((weight) => (weight.units(1) ? number(weight, 1) : ""));
    if (won && lost) return _("Estimate: wins + {won} × gammons won − {lost} × gammons lost", { won, lost });
    if (won) return _("Estimate: wins + {won} × gammons won", { won });
    return lost ? _("Estimate: wins − {lost} × gammons lost", { lost }) : _("Estimate: wins alone");
  }

  const lines = [line(_("You win the match"), withPercentSign(bothPercents(table.chance(score))[0]))];
  const [mine, theirs] = [
    attempt(() => new Situation(new Match(table, score), 1, given).window()),
    attempt(() => new Situation(new Match(table.opponents, score.flipped()), 1, given).window()),
  ];
  if (!(mine instanceof NoFigure)) {
    const { double } = texts(mine);
    if (mine.double.above(0))
      lines.push(line(_("You double from"), withPercentSign(double), count(mine.myGammon, mine.theirGammon)));
    else lines.push(line(_("You double"), _("at once")));
  } else if (!(mine instanceof NoCube)) lines.push(line(_("You double from"), EMPTY, why(mine)));
  if (!(theirs instanceof NoFigure)) {
    // The doubler's count and mine add up to 100, once the weights have changed sides.
    const least = number(ONE.minus(theirs.cash.rounded(2)).times(100), 0);
    lines.push(
      line(_("If doubled, you pass below"), withPercentSign(least), count(theirs.theirGammon, theirs.myGammon)),
    );
  } else if (!(theirs instanceof NoCube)) lines.push(line(_("If doubled, you pass below"), EMPTY, why(theirs)));
  return make("dl", { class: "three-figures" }, ...lines);
}

/** @param {Table} table @param {Score} score @param {Situation["given"]} given */
export function scoreSummary(table, score, given) {
  const liveShare = Ratio.of(given.liveShare);
  /** Each reason's mark. @type {Map<string, string>} */
  const marks = new Map();

  /** @param {Content[] | NoFigure} figure */
  function cell(figure) {
    if (!(figure instanceof NoFigure)) return make("td", {}, ...figure);
    const mark = marks.get(why(figure)) ?? newMark(score, figure, [...marks.values()]);
    marks.set(why(figure), mark);
    return make("td", {}, EMPTY, make("sup", {}, mark));
  }

  /** A row for a higher cube is left out where neither player has a figure.
   * @param {string} name @param {string} detail @param {number} cube @param {(table: Table, score: Score) => Content[]} figure */
  function row(name, detail, cube, figure) {
    const both = [attempt(() => figure(table, score)), attempt(() => figure(table.opponents, score.flipped()))];
    if (cube > 1 && both.every((found) => found instanceof NoFigure)) return [];
    return [make("tr", {}, make("th", { scope: "row" }, `${name} `, make("small", {}, detail)), ...both.map(cell))];
  }

  const chances = bothPercents(table.chance(score)).map((shown) => make("td", {}, withPercentSign(shown)));
  const turns = (score.oneAway ? [1] : [1, 2]).flatMap((cube) => {
    const turn = cube === 1 ? _("double to {cube}", { cube: 2 }) : _("redouble to {cube}", { cube: 2 * cube });
    /** @param {Table} side @param {Score} at */
    const card = (side, at) => {
      if (at.post && at.mine === 1) throw new NoCube("leader_holds");
      // The window's own reason says "you", and this may be the opponent's column.
      if (!at.oneAway && at.mine <= cube) throw new NoCube("dead_for_doubler");
      return new Situation(new Match(side, at), cube, given).window();
    };
    return [
      ...row(_("Doubles from"), turn, cube, (side, at) => {
        const found = card(side, at);
        const { double, my_gammon, their_gammon } = texts(found);
        const weights = make("small", {}, _("weights {my_gammon}/{their_gammon}", { my_gammon, their_gammon }));
        return [found.double.above(0) ? withPercentSign(double) : _("at once"), " ", weights];
      }),
      ...row(_("Take point"), turn, cube, (side, at) => {
        if (at.post && at.theirs === 1) throw new NoCube("leader_holds");
        const point = takePoint(side, at, cube);
        const extremes = make(
          "small",
          {},
          _("live {live}, dead {dead}", { live: percent(point.live), dead: percent(point.dead) }),
        );
        return [withPercentSign(percent(practical(point, liveShare))), " ", extremes];
      }),
    ];
  });
  const prices = PRICED_CUBES.flatMap((cube) =>
    row(_("Gammon price"), _("cube on {cube}", { cube }), cube, (side, at) => [
      number(gammonPrice(side, at, cube).price),
    ]),
  );
  const headings = [_("You"), _("Opponent")].map((player) => make("th", { scope: "col" }, player));
  const wins = make("tr", { class: "equity" }, make("th", { scope: "row" }, _("Wins the match")), ...chances);
  const summary = make(
    "table",
    { class: "summary" },
    make("caption", { class: "unseen" }, _("Both players’ figures at {score}", { score: scoreName(score) })),
    make("thead", {}, make("tr", {}, make("td"), ...headings)),
    make("tbody", {}, wins, ...turns, ...prices),
  );
  const legend = [...marks].map(([reason, mark]) => make("li", {}, make("b", {}, mark), ` ${reason}`));
  const which = make(
    "p",
    { class: "caption" },
    _(
      "The cube’s figures are estimates. A player doubles by the count: wins, plus gammons won and less gammons lost, at the two weights. The take point is the wins that a player needs when doubled, gammons aside.",
    ),
  );
  return [
    summary,
    ...(legend.length ? [make("ul", { class: "legend" }, ...legend)] : []),
    ...(score.crawford || score.doubleMatchPoint ? [] : [which]),
  ];
}

/** By the kind of reason, as in views/by_score.py. @param {Score} score @param {NoFigure} reason @param {string[]} used */
function newMark(score, reason, used) {
  const noCube = score.crawford ? "†" : score.doubleMatchPoint ? "§" : "‡";
  const sign = reason instanceof NoCube ? noCube : "¶";
  return (
    ["", ..."bcdefghijklmnopqrstuvwxyz"].map((letter) => sign + letter).find((mark) => !used.includes(mark)) ?? sign
  );
}
