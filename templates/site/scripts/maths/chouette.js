// A chouette's accounts: the twin of maths/settling/chouette.py.
import { total } from "./fracture.js";
import { Ratio } from "./ratio.js";

/** Where a player's game has ended, what they won for each point on the cube. @type {Record<string, number>} */
export const FINISHED = { dropped: -1, cashed: 1 };

/** From the side that is on roll. @param {string} holder @param {boolean} boxOnRoll */
export function ownerFor(holder, boxOnRoll) {
  if (holder === "centre") return holder;
  return (holder === "box") === boxOnRoll ? "me" : "opponent";
}

/**
 * What each receives, to two places. All of them together sum to zero.
 * @param {Ratio[]} points Each player's. @param {number} inTheBox @param {Ratio} stake @param {boolean} [wholePoints]
 */
export function payments(points, inTheBox, stake, wholePoints) {
  const players = points.map((each) => (wholePoints ? each.rounded(0) : each).times(stake).rounded(2));
  const [owed, unit] = [total(players).times(-1), wholePoints ? stake : new Ratio(1, 100)];
  // Whatever cannot be shared equally falls to the player in the box.
  const { top, bottom } = owed.over(unit).over(inTheBox);
  const partners = Array.from({ length: inTheBox - 1 }, () => unit.times(new Ratio(top / bottom)).rounded(2));
  return { players, box: [owed.minus(total(partners)), ...partners] };
}
