import { Ratio } from "./ratio.js";

/** @typedef {{ beavers: boolean, jacoby: boolean, cube_limit: number | null }} HouseRules */
/** @typedef {{ value: number, owner: string }} Cube */
/** @typedef {{ take: Ratio, pass: Ratio, beaver?: Ratio }} Answers */

/** @param {HouseRules} rules @param {number} cube */
export function allows(rules, cube) {
  return rules.cube_limit === null || cube <= rules.cube_limit;
}

/** Of a double from `cube`. @param {HouseRules} rules @param {number} cube */
export function allowsBeaver(rules, cube) {
  return rules.beavers && allows(rules, 4 * cube);
}

/** @param {Cube} cube @param {HouseRules} rules */
export function mayTurn(cube, rules) {
  return cube.owner !== "opponent" && allows(rules, 2 * cube.value);
}

/** Under the Jacoby rule a gammon counts only once the cube has been turned. @param {Cube} cube @param {HouseRules} rules */
export function gammonsCount(cube, rules) {
  return !(rules.jacoby && cube.owner === "centre");
}

/** The doubler plays on, or passes the beaver and pays the doubled cube. @param {Ratio} played @param {Cube} cube */
export function afterBeaver(played, cube) {
  return played.below(-2 * cube.value) ? new Ratio(-2 * cube.value) : played;
}

/** What the game is worth to the player on roll, in points, by what the cube does. */
export class Decision {
  /** @param {Ratio} held @param {Answers | null} answers Null where the cube cannot be turned. */
  constructor(held, answers) {
    this.held = held;
    this.answers = answers;
    // Of equal answers the first stands, so a tie between take and pass is a take.
    const [best] = Object.entries(answers ?? {}).filter(([, value], _, all) => !all.some(([, v]) => v.below(value)));
    /** The opponent's best answer to a double, and the value after it. */
    this.doubled = best ? { answer: best[0], value: best[1] } : null;
    this.doubleGains = Boolean(best?.[1].above(held));
    this.value = this.doubleGains ? best[1] : held;
  }
}

/**
 * The choice of a roller who may double. A beaver doubles the stakes again, unless `beavered` says otherwise.
 * @param {Ratio} held @param {Ratio} take @param {Cube} cube @param {HouseRules} rules
 */
export function doubling(held, take, cube, rules, beavered = take.times(2)) {
  const beaver = allowsBeaver(rules, cube.value) ? { beaver: afterBeaver(beavered, cube) } : {};
  return new Decision(held, { take, pass: new Ratio(cube.value), ...beaver });
}

/** The name of the action, as Python's Decision has it. @param {Decision} decision */
export function actionOf({ held, answers, doubled, doubleGains }) {
  if (!answers || !doubled) return "cannot_double";
  if (held.above(answers.pass)) return "too_good";
  return doubleGains || doubled.answer === "pass" ? `double_${doubled.answer}` : "no_double";
}
