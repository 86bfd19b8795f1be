// The twin of maths/cube/take_points.py. Writing out every score of every table would double the build's time.
import { allows } from "./decision.js";
import { ONE, Ratio } from "./ratio.js";
import { NoCube, NoFigure } from "./table.js";

/** @import { HouseRules } from "./decision.js" */
/** @import { Score } from "./score.js" */
/** @import { Table } from "./table.js" */
/**
 * @typedef {object} TakePoint
 * @property {number} playedFor
 * @property {boolean} automaticRedouble
 * @property {Ratio} passed
 * @property {Ratio} won
 * @property {Ratio} lost
 * @property {Ratio | null} recube My opponent's live take point when I redouble.
 * @property {Ratio} dead
 * @property {Ratio} live
 */

/** @param {Score} score */
export function checkCubeInPlay(score) {
  if (score.crawford) throw new NoCube("crawford");
  if (score.doubleMatchPoint) throw new NoCube("double_match_point");
}

/** To be redoubled from `cube` I must have turned it there. @param {Score} score @param {number} cube */
export function canBeOffered(score, cube) {
  return 2 * score.mine > cube;
}

/** I am doubled from `cube`. @param {Table} table @param {Score} score @param {number} cube @returns {TakePoint} */
export function takePoint(table, score, cube) {
  checkCubeInPlay(score);
  if (score.theirs <= cube) throw new NoCube("dead_for_doubler");
  const automaticRedouble = score.theirs <= 2 * cube && 2 * cube < score.mine;
  const playedFor = (automaticRedouble ? 4 : 2) * cube;
  const [won, passed, lost] = outcomes(table, score, [playedFor, -cube, -playedFor]);
  const redoubles = score.mine > 2 * cube && !automaticRedouble;
  const recube = redoubles ? takePoint(table.opponents, score.flipped(), 2 * cube).live : null;
  const dead = passed.minus(lost).over(won.minus(lost));
  const live = recube ? dead.times(ONE.minus(recube)) : dead;
  return { playedFor, automaticRedouble, passed, won, lost, recube, dead, live };
}

/** @param {number} cube @param {HouseRules} rules @returns {{ dead: Ratio, live: Ratio }} */
export function moneyTakePoint(cube, rules) {
  if (!allows(rules, 2 * cube)) throw new NoCube("at_limit", { limit: rules.cube_limit, cube });
  const dead = new Ratio(1, 4);
  if (rules.cube_limit === null) return { dead, live: new Ratio(1, 5) };
  return { dead, live: allows(rules, 4 * cube) ? dead.times(ONE.minus(moneyTakePoint(2 * cube, rules).live)) : dead };
}

/** With no time to redouble. @param {Table} table @param {Score} score @param {number} cube */
export function lastRollTakePoint(table, score, cube) {
  const [won, passed, lost] = outcomes(table, score, [2 * cube, -cube, -2 * cube]);
  return passed.minus(lost).over(won.minus(lost));
}

/** After the Crawford game, with a quarter of my losses gammons. @param {Table} table @param {Score} score */
export function leadersTakePoint(table, score) {
  const [won, passed, single, gammon] = outcomes(table, score, [2, -1, -2, -4]);
  const lost = single.plus(gammon.minus(single).times(new Ratio(1, 4)));
  return passed.minus(lost).over(won.minus(lost));
}

/** @param {{ dead: Ratio, live: Ratio }} point @param {Ratio} liveShare */
export function practical(point, liveShare) {
  return point.live.times(liveShare).plus(point.dead.times(ONE.minus(liveShare)));
}

/** @param {Table} table @param {Score} score @param {number} cube */
export function gammonPrice(table, score, cube) {
  if (score.crawford && cube > 1) throw new NoCube("crawford");
  const [gammon, won, lost] = outcomes(table, score, [2 * cube, cube, -cube]);
  return { gammon, won, lost, price: gammon.minus(won).over(won.minus(lost)) };
}

/** My chances after each result, best first. @param {Table} table @param {Score} score @param {number[]} results */
function outcomes(table, score, results) {
  const { title, length } = table.data;
  if (Math.max(score.mine, score.theirs) > length) throw table.noFigure(score);
  const chances = results.map((points) => table.after(score, points));
  if (results.map((points) => score.after(points)).some((following) => following && table.remark(following))) {
    throw new NoFigure("leads_out_of_range", { title });
  }
  const bestLoss = results.findIndex((points) => points < 0);
  const disordered = chances.slice(1).some((chance, better) => chance.above(chances[better]));
  if (disordered || chances[bestLoss].equals(chances[bestLoss - 1])) {
    throw new NoFigure("too_coarse", { title });
  }
  return chances;
}
