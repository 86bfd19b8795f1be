// A race, valued and put in words.
import { _ } from "../language/gettext.js";
import { CHECKERS, HOME, sum } from "../maths/checkers.js";
import { gammonsCount, mayTurn } from "../maths/decision.js";
import { solveRace } from "../maths/race.js";
import { outcomes, pipRunner, raceValue } from "../maths/race-estimate.js";
import { Ratio } from "../maths/ratio.js";
import { NoFigure } from "../maths/table.js";
import { cubeChoices, swing, tidied } from "../maths/turn.js";
import { percent } from "../views/figures.js";
import { countWords, pipWords } from "../views/race.js";
import { deadCube, doubledSentence, playSentence, replyTo } from "../views/settling.js";
import {
  aboutWinning,
  exactWords,
  gammonsCounted,
  gammonWords,
  likelyError,
  positionWords,
} from "../views/situation.js";
import { scoreWords } from "./conditions.js";
import { figures, given } from "./figures.js";

/** @import { Stakes } from "../maths/cube-model.js" */
/** @import { Cube } from "../maths/decision.js" */
/** @import { Solution } from "../maths/race.js" */
/** @import { Position } from "../formats/position-id.js" */
/** @import { Conditions } from "./conditions.js" */
/** @import { Form } from "./form.js" */
/** @import { Game } from "./games.js" */
/** @import { Settled } from "./verdict.js" */

/** How many times the stakes grow if it is taken. @type {Record<string, number>} */
const MULTIPLES = { double: 2, beaver: 4, raccoon: 8 };

/** @param {number} mine @param {number} theirs @param {Conditions} conditions @returns {Game} */
export function pipRace(mine, theirs, conditions) {
  return async () => {
    const { doubts } = await figures("settling");
    const [roller, other, stakes] = [pipRunner(mine), pipRunner(theirs), await conditions.stakes()];
    const [chances, held] = [outcomes(roller.needs, other.needs), raceValue(roller, other, stakes, given.model.race)];
    const wins = doubts.pips[mine - 1];
    return (cube) => {
      const doubt = swing(chances, wins, cube, stakes, given.model.race);
      const [decision, { score }] = [cubeChoices(held, stakes, cube), conditions];
      return {
        decision,
        inMatch: Boolean(score),
        places: score ? 3 : 2,
        action: score && !decision.answers ? deadCube(score, cube) : undefined,
        chance: aboutWinning(chances[0][0]),
        situation: [_("You are on roll."), pipWords(mine, theirs), ...scoreWords(stakes)],
        doubt,
        method: likelyError("pips", { value: doubt, wins }, Boolean(score)),
      };
    };
  };
}

/** A new stake or owner need not solve a long bear-off again. */
let last = { key: "", solution: /** @type {((cube: Cube) => Solution) | null} */ (null) };

/** @param {Position} position @param {Conditions} conditions @param {Form} form @returns {Game} */
export function race(position, conditions, form) {
  const { mine, theirs, dice, offer, score } = position;
  const multiple = MULTIPLES[offer ?? ""] ?? 1;
  /** @param {Cube} cube */
  const accepted = (cube) => ({ value: multiple * cube.value, owner: "opponent" });
  return async (cubes, rough) => {
    const pause = form.pause();
    const known = await figures("settling");
    const [{ rules }, stakes] = [conditions, await conditions.stakes()];
    if (cubes.some(({ value }) => value * multiple > (stakes.rules.cube_limit ?? Number.POSITIVE_INFINITY))) {
      throw new NoFigure("remark", {
        remark: _("This cube is past the limit of {limit}.", { limit: rules.cube_limit }),
      });
    }
    // With no limit, a centred cube on 1 leads to every other.
    const scales = !score && rules.cube_limit === null;
    const asked = scales ? [{ value: 1, owner: "centre" }] : [...cubes, ...(offer ? cubes.map(accepted) : [])];
    const key = JSON.stringify([mine, theirs, dice, offer, score, scoreWords(stakes), rules, asked, rough]);
    const method = { ...known.solver, ...(rough && { pairs: 0 }), efficiency: given.model.race };
    const solution =
      (key === last.key && last.solution) ||
      (await solveRace({ mine, theirs, dice, doubled: offer === "double" }, asked, stakes, method, pause));
    last = { key, solution };
    return (cube) => {
      const found = solution(cube);
      const settled = described(position, found, cube, stakes, known);
      if (!offer || !found.decision.doubled) return settled;
      if (offer === "double")
        return { ...settled, value: found.decision.doubled.value, action: doubledSentence(found.decision, cube) };
      const pass = new Ratio(accepted(cube).value, offer === "beaver" ? -2 : 2);
      return { ...settled, ...replyTo(offer, solution(accepted(cube)).decision.held, pass) };
    };
  };
}

/** @param {Position} position @param {Solution} solution @param {Cube} cube @param {Stakes} stakes @param {any} known @returns {Settled} */
function described(position, { wins, decision, estimate, play }, cube, stakes, known) {
  const { mine, theirs, dice, offer, score } = position;
  const gammons = estimate ? gammonWords(estimate) : [];
  const counted = estimate ? gammons.length : [mine, theirs].some((side) => side.length === CHECKERS);
  /** @type {Settled} */
  const settled = {
    decision,
    inMatch: Boolean(score),
    places: estimate ? 3 : 4,
    action: play ? playSentence(play) : score && !decision.answers ? deadCube(score, cube) : undefined,
    chance: estimate
      ? aboutWinning(wins)
      : _("Played to the end, you win {wins}% of games.", { wins: percent(tidied(wins), 2) }),
    method: exactWords(Boolean(score)),
    counts: [
      pipWords(sum(mine), sum(theirs)),
      ...(dice
        ? []
        : countWords(
            mine,
            theirs,
            score || !mayTurn(cube, stakes.rules) ? "" : cube.owner,
            known.isight,
            known.actions,
          )),
    ],
    situation: [
      ...positionWords(position),
      ...gammons,
      counted ? gammonsCounted(gammonsCount(cube, stakes.rules)) : "",
      ...scoreWords(stakes),
    ],
  };
  if (!estimate) return settled;
  const [perPoint, winsOff] = known.doubts[Math.max(mine[0], theirs[0]) > HOME ? "outside" : "atHome"];
  const played = cube.value * (MULTIPLES[offer ?? ""] ?? (decision.doubleGains ? 2 : 1));
  const doubt = (perPoint * (stakes.worth(played) - stakes.worth(-played))) / 2;
  return {
    ...settled,
    doubt,
    method: likelyError("race", { value: doubt, wins: winsOff }, Boolean(score)),
  };
}
