// What a turn of the cube can lead to, for a game that is valued in floats: the twin of maths/cube/turn.py.
import { GameModel, Match } from "./cube-model.js";
import { afterBeaver, allowsBeaver, Decision } from "./decision.js";
import { THROWS } from "./dice.js";
import { exactly, Ratio } from "./ratio.js";

/** @import { Shares, Stakes } from "./cube-model.js" */
/** @import { Cube } from "./decision.js" */
/** @import { Wins } from "./race-estimate.js" */
/** @typedef {(value: number, owner: string) => number} Held The game's value to me, on roll, if I leave the cube so. */

/** @type {Record<string, string>} */
export const OTHER_SIDE = { me: "opponent", opponent: "me", centre: "centre" };

/** A value to one player as the value to the other. @param {number} value @param {Stakes} stakes */
export function forTheOther(value, stakes) {
  return Number(stakes instanceof Match) - value;
}

/** What the cube can show once a double from it is taken or, if the house plays them, beavered. @param {number} value @param {Stakes} stakes */
export function raised(value, { rules }) {
  return allowsBeaver(rules, value) ? [2 * value, 4 * value] : [2 * value];
}

/** With best cube play by both. @param {Held} held @param {Stakes} stakes @param {number} value @param {string} owner */
export function withCube(held, stakes, value, owner) {
  if (owner === "opponent" || !stakes.canUse(value)) return held(value, owner);
  const played = raised(value, stakes).map((cube) => held(cube, "opponent"));
  return Math.max(held(value, owner), Math.min(stakes.worth(value), ...played));
}

/**
 * A cube that is dead for me is not turned, unless my double has already been `offered`.
 * @param {Held} held @param {Stakes} stakes @param {Cube} cube
 */
export function cubeChoices(held, stakes, cube, offered = false) {
  const stands = tidied(held(cube.value, cube.owner));
  if (!offered && (cube.owner === "opponent" || !stakes.canUse(cube.value))) return new Decision(stands, null);
  const [take, beaver] = raised(cube.value, stakes).map((value) => tidied(held(value, "opponent")));
  const pass = tidied(stakes.worth(cube.value));
  return new Decision(stands, { take, pass, ...(beaver && { beaver: afterBeaver(beaver, cube) }) });
}

/** The cube model for a game that ends so. @param {Wins[]} chances @param {Stakes} stakes @param {number} efficiency */
export function modelled(chances, stakes, efficiency) {
  const [mine, theirs] = chances.map(
    ([games, gammons, backgammons]) => /** @type {Shares} */ (games ? [gammons / games, backgammons / games] : [0, 0]),
  );
  return new GameModel(stakes, mine, theirs, efficiency);
}

/**
 * What it does to the value if the winning chance is out by so much.
 * @param {Wins[]} chances @param {number} by @param {Cube} cube @param {Stakes} stakes @param {number} efficiency
 */
export function swing(chances, by, cube, stakes, efficiency) {
  const game = modelled(chances, stakes, efficiency);
  const [low, middle, high] = [-by, 0, by].map((change) => {
    const wins = Math.min(Math.max(chances[0][0] + change, 0), 1);
    return withCube((value, owner) => game.value(wins, value, owner), stakes, cube.value, cube.owner);
  });
  return Math.max(high - middle, middle - low);
}

const UNIT = THROWS ** 6;

/**
 * Without its rounding error, which would break a tie or tip a half cent. A short ending is so many 36ths of 36ths.
 * @param {number} value
 */
export function tidied(value) {
  const units = Math.round(value * UNIT);
  const whole = Math.abs(value * UNIT - units) < 1e-5 * Math.max(1, Math.abs(value));
  return whole ? new Ratio(units, UNIT) : exactly(Number(value.toFixed(10)));
}
