// Makes up a position near an edge of the window.

import { actionByCount, forPlayingOn } from "../maths/count.js";
import { actionOf } from "../maths/decision.js";
import { float, Ratio, ZERO } from "../maths/ratio.js";

/** @import { Outcomes } from "../maths/cube-model.js" */
/** @import { Situation } from "../maths/window.js" */
/** @import { CountRule } from "../maths/count.js" */
/** @typedef {{ wins: number, won: number, lost: number }} Percents Wins, and gammons won and lost. */

/** How often each answer is aimed at. Some scores cannot give them all. */
const AIMS = { no_double: 0.3, double_take: 0.32, double_pass: 0.24, too_good: 0.14 };
/** In points of the count: far enough from an edge to survive rounding in the head, and near enough to need the count. */
const [NEAREST, FURTHEST] = [0.8, 6];
const THEIR_GAMMONS = 0.3;
const TRIES = 400;

/**
 * One that the card's rule and the model decide alike, so that good working is never marked wrong.
 * @param {Situation} situation @param {CountRule} card Its window, as printed.
 * @param {[number, number]} gammons The least and most of my wins, in percent.
 */
export function drawPosition(situation, card, [least, most]) {
  const [double, cash] = [card.double, card.cash].map((edge) => 100 * float(edge));
  const [mine, theirs] = [card.myGammon, card.theirGammon].map(float);

  /** @param {Percents} percents */
  function nearEdge({ wins, won, lost }) {
    const count = wins + mine * won - theirs * lost;
    const edges = [cash, ...(double ? [double] : [])].map((edge) => Math.abs(count - edge));
    // How far the gammons are from making it too good. The wins move this faster than the count.
    const worth = forPlayingOn(card, outcomesOf({ wins, won, lost }));
    if (worth) edges.push(Math.abs(100 * float(worth) - (100 - wins)) / 2);
    return Math.min(...edges) >= NEAREST && Math.min(...edges) <= FURTHEST;
  }

  /** @returns {Percents} */
  function anywhere() {
    const wins = Math.round(between(30, 96));
    const lost = most ? Math.round((100 - wins) * between(0, THEIR_GAMMONS)) : 0;
    return { wins, won: Math.round((wins * between(least, most)) / 100), lost };
  }

  for (const aim of aimsInOrder()) {
    for (let tries = 0; tries < TRIES; tries++) {
      const percents = anywhere();
      if (!nearEdge(percents)) continue;
      const outcomes = outcomesOf(percents);
      if (actionByCount(card, outcomes) === aim && actionOf(situation.decision(outcomes)) === aim) return outcomes;
    }
  }
  return outcomesOf(anywhere());
}

/** A shuffle in which each aim comes first as often as its share. */
function aimsInOrder() {
  const drawn = Object.entries(AIMS).map(([aim, share]) => ({ aim, place: -Math.log(Math.random()) / share }));
  return drawn.sort((first, second) => first.place - second.place).map(({ aim }) => aim);
}

/** @param {number} least @param {number} most */
function between(least, most) {
  return least + Math.random() * (most - least);
}

/** @param {Percents} percents @returns {Outcomes} */
function outcomesOf({ wins, won, lost }) {
  const [all, gammonWins, gammonLosses] = [wins, won, lost].map((percent) => new Ratio(percent, 100));
  return { wins: all, gammonWins, gammonLosses, backgammonWins: ZERO, backgammonLosses: ZERO };
}
