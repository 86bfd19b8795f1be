import { afterBeaver, allows, Decision, doubling, gammonsCount, mayTurn } from "./decision.js";
import { THROWS, ways } from "./dice.js";
import { ZERO } from "./ratio.js";

/** @import { Cube, HouseRules } from "./decision.js" */
/** @import { Ratio } from "./ratio.js" */
/** @typedef {{ wins: Ratio, gammon_wins: Ratio, gammon_losses: Ratio }} Games */
/** @typedef {{ name: string, rolls: string[], held: Games, doubled: Games, redoubled: boolean }} Branch */

/**
 * Each branch's net points in its share of the 36 games, without a double and after a take, and the decision.
 * `beaver` is the value after one, whether or not the house plays them.
 * @param {Branch[]} branches @param {Cube} cube @param {HouseRules} rules
 */
export function fracturePoint(branches, cube, rules) {
  const held = branches.map((branch) => net(branch, branch.held, gammonsCount(cube, rules)).times(cube.value));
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
  const decision = doubling(average(held), average(taken), cube, rules, average(beavered));
  const beaver = allows(rules, 4 * cube.value) ? afterBeaver(average(beavered), cube) : undefined;
  return { held, taken, wrongTakes, decision, beaver };
}

/** @param {Ratio[]} points */
export function total(points) {
  return points.reduce((sum, more) => sum.plus(more), ZERO);
}

/** @param {Ratio[]} points */
function average(points) {
  return total(points).over(THROWS);
}

/** @param {Branch} branch @param {Games} games @param {boolean} gammons Whether they count. */
function net(branch, games, gammons) {
  const singles = games.wins.times(2).minus(ways(branch.rolls));
  return gammons ? singles.plus(games.gammon_wins).minus(games.gammon_losses) : singles;
}
