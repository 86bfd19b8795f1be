// The window as a bar: what to do at each chance of winning, and where this position lies.

import { float, ONE, Ratio } from "../maths/ratio.js";
import { verdictWords } from "../views/actions.js";
import { percent, short, withPercentSign } from "../views/figures.js";
import { make } from "./dom.js";

/** @import { Outcomes } from "../maths/cube-model.js" */
/** @typedef {{ key: string, from: number, to: number }} Zone In steps. */

const STEPS = 1000;
const [STRIDE, TICK] = [50, 100];

/**
 * Along the bar, each side's gammons stay in proportion to its wins.
 * @param {Outcomes} outcomes @param {(outcomes: Outcomes) => string} verdict The name of the action.
 * @param {{ caption: string, marked: boolean }} about
 */
export function windowPicture(outcomes, verdict, { caption, marked }) {
  const zones = zonesOf((step) => verdict(moved(outcomes, new Ratio(step, STEPS))));
  const here = float(outcomes.wins) * STEPS;
  const shown = [...zones.slice(1).map(({ from }) => from), ...(marked ? [here] : [])];
  const edges = shown.length ? shown : [0, STEPS];
  const first = Math.max(0, Math.floor(Math.min(...edges) / TICK - 0.6) * TICK);
  const last = Math.min(STEPS, Math.ceil(Math.max(...edges) / TICK + 0.6) * TICK);
  const left = (/** @type {number} */ step) => `--at: ${Math.min(1, Math.max(0, (step - first) / (last - first)))}`;
  const figure = (/** @type {number} */ step) => short(new Ratio(100 * step, STEPS), 1);
  const ticks = Array.from({ length: (last - first) / TICK + 1 }, (_, place) => first + place * TICK);
  const bar = make(
    "div",
    { class: "bar", "aria-hidden": "true" },
    make("div", { class: "zones" }, ...zones.map(({ key, from }) => make("i", { class: key, style: left(from) }))),
    ...ticks.map((step) => make("span", { style: left(step) }, figure(step))),
    ...(marked ? [make("b", { style: left(here) }, withPercentSign(percent(outcomes.wins)))] : []),
  );
  const key = zones.map(({ key, from, to }) => {
    const range = make("span", {}, withPercentSign(`${figure(from)}–${figure(to)}`));
    return make("li", {}, make("i", { class: key }), `${verdictWords(key)} `, range);
  });
  return make(
    "figure",
    { class: "window" },
    bar,
    make("ul", {}, ...key),
    make("figcaption", { class: "caption" }, caption),
  );
}

/** Strides along, and halves a stride wherever the verdict changes within it. @param {(step: number) => string} at */
function zonesOf(at) {
  /** @type {Zone[]} */
  const zones = [{ key: at(1), from: 0, to: STEPS }];
  /** @param {number} start @param {number} end @param {string} key The verdict at the end. */
  const reach = (start, end, key) => {
    const zone = zones[zones.length - 1];
    if (key === zone.key) return;
    if (end - start === 1) {
      zone.to = start;
      zones.push({ key, from: end, to: STEPS });
      return;
    }
    const middle = (start + end) >> 1;
    reach(start, middle, at(middle));
    reach(middle, end, key);
  };
  // A certain win or loss has no shares of gammons, so the ends are left out.
  for (let start = 1; start < STEPS - 1; start += STRIDE) {
    const end = Math.min(start + STRIDE, STEPS - 1);
    reach(start, end, at(end));
  }
  return zones;
}

/** @param {Outcomes} outcomes @param {Ratio} wins @returns {Outcomes} */
function moved(outcomes, wins) {
  /** @param {Ratio} part @param {Ratio} was @param {Ratio} now */
  const kept = (part, was, now) => (was.above(0) ? part.times(now).over(was) : part);
  const [lost, losses] = [ONE.minus(outcomes.wins), ONE.minus(wins)];
  return {
    wins,
    gammonWins: kept(outcomes.gammonWins, outcomes.wins, wins),
    backgammonWins: kept(outcomes.backgammonWins, outcomes.wins, wins),
    gammonLosses: kept(outcomes.gammonLosses, lost, losses),
    backgammonLosses: kept(outcomes.backgammonLosses, lost, losses),
  };
}
