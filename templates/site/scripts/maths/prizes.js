import { ONE } from "./ratio.js";

/** @import { Ratio } from "./ratio.js" */

/** My share and theirs, to the cent. @param {Ratio} chance @param {Ratio} first @param {Ratio} second */
export function splitPrizes(chance, first, second) {
  // The favourite's share is the one rounded, so an odd half cent does not depend on who asks.
  const underdog = chance.times(2).below(1);
  const better = underdog ? ONE.minus(chance) : chance;
  const favourite = second.plus(better.times(first.minus(second))).rounded(2);
  const other = first.plus(second).minus(favourite);
  return underdog ? [other, favourite] : [favourite, other];
}
