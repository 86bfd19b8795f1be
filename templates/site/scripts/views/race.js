// A race as a player counts it: the twin of views/race.py.
import { _ } from "../language/gettext.js";
import { isight } from "../maths/isight.js";
import { short } from "./figures.js";

/** @import { Checkers } from "../maths/checkers.js" */
/** @typedef {{ double: number, redouble: number, take: number, shortest: number }} Thresholds Of the Isight count. */

/** @param {number} mine @param {number} theirs */
export function pipWords(mine, theirs) {
  return _("Pips: you {mine}, your opponent {theirs}.", { mine, theirs });
}

/**
 * What a player could work out at the board.
 * @param {Checkers} mine @param {Checkers} theirs @param {string} owner Empty for no advice on the cube.
 * @param {Thresholds} from @param {Record<string, string>} actions
 */
export function countWords(mine, theirs, owner, from, actions) {
  const counts = isight(mine, theirs);
  const { chance } = counts;
  if (counts.mine < from.shortest || !chance.above(0) || !chance.below(100)) {
    return [_("Adjusted pips (Isight), {mine} to {theirs}: too short or lopsided a race for the formula.", counts)];
  }
  const worked = _(
    "Adjusted pips (Isight), {mine} to {theirs}: 80 − {mine} ÷ 3 + 2 × ({theirs} − {mine}) = {chance}%.",
    { ...counts, chance: short(chance, 1) },
  );
  if (!owner) return [worked];
  const answer = chance.above(from.take) ? "double_pass" : "double_take";
  const action = chance.below(owner === "me" ? from.redouble : from.double) ? "no_double" : answer;
  return [worked, _("By that formula, for money: {action}.", { action: actions[action] })];
}
