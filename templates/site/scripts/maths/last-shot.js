// The last shot: the twin of maths/settling/last_shot.py.
import { allows, gammonsCount } from "./decision.js";
import { THROWS } from "./dice.js";

/** @import { HouseRules } from "./decision.js" */
/** @import { Held } from "./turn.js" */

/**
 * @param {number} hitters @param {Record<"hit" | "miss", Record<string, number>>} after My wins, and my value for each state of the cube.
 * @param {HouseRules} rules @returns {Held}
 */
export function lastShot(hitters, after, rules) {
  return (value, owner) => {
    const counted = gammonsCount({ value, owner }, rules);
    const [hit, miss] = [after.hit, after.miss].map((figures) => {
      if (allows(rules, 2 * value)) return figures[counted ? owner : "jacoby"];
      return counted ? figures.dead : 2 * figures.wins - 1;
    });
    return value * Number(((hitters * hit + (THROWS - hitters) * miss) / THROWS).toFixed(10));
  };
}
