import { allows, Decision, doubling, mayTurn } from "./decision.js";
import { THROWS, ways } from "./dice.js";
import { ZERO } from "./ratio.js";

/** @import { Cube, HouseRules } from "./decision.js" */
/** @import { Ratio } from "./ratio.js" */
/** @typedef {{ wins: Ratio, gammon_wins: Ratio, gammon_losses: Ratio }} Games */
/** @typedef {{ name: string, rolls: string[], held: Games, doubled: Games, redoubled: boolean }} Branch */

/**
 * Each branch's net points in its share of the 36 games, without a double and after a take, and the decision.
 * @param {Branch[]} branches @param {Cube} cube @param {HouseRules} rules
 */
export function fracturePoint(branches, cube, rules) {
  const gammonsCount = !(rules.jacoby && cube.owner === "centre");
  const held = branches.map((branch) => net(branch, branch.held, gammonsCount).times(cube.value));
  if (!mayTurn(cube, rules)) return { held, taken: null, wrongTakes: [], decision: new Decision(average(held), null) };

  /** @param {number} stakes */
  const playedFor = (stakes) =>
    branches.map((branch) =>
      net(branch, branch.doubled, true).times(branch.redoubled && allows(rules, 2 * stakes) ? 2 * stakes : stakes),
    );
  const [taken, beavered] = [playedFor(2 * cube.value), playedFor(4 * cube.value)];
  const wrongTakes = branches.filter(
    (branch, place) =>
      branch.redoubled &&
      allows(rules, 4 * cube.value) &&
      taken[place].plus(2 * cube.value * ways(branch.rolls)).below(ZERO),
  );
  return { held, taken, wrongTakes, decision: doubling(average(held), average(taken), cube, rules, average(beavered)) };
}

/** @param {Ratio[]} points */
export function total(points) {
  return points.reduce((sum, more) => sum.plus(more), ZERO);
}

/** @param {Ratio[]} points */
function average(points) {
  return total(points).over(THROWS);
}

/** @param {Branch} branch @param {Games} games @param {boolean} gammonsCount */
function net(branch, games, gammonsCount) {
  const singles = games.wins.times(2).minus(ways(branch.rolls));
  return gammonsCount ? singles.plus(games.gammon_wins).minus(games.gammon_losses) : singles;
}
