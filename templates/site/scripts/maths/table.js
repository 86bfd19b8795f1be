import { ONE, Ratio, ZERO } from "./ratio.js";

/** @import { Score } from "./score.js" */
/**
 * @typedef {object} TableData
 * @property {string} title
 * @property {string} source
 * @property {boolean} unequal
 * @property {Record<string, string>} chances By the score's key.
 * @property {Record<string, number>} remarks Why a figure is missing or out of range, as a place in `sentences`.
 * @property {string[]} sentences
 * @property {number} length
 */

/**
 * @typedef {"crawford" | "double_match_point" | "dead_for_doubler" | "dead_for_me" | "leader_holds" | "at_limit"
 *   | "no_redouble" | "leads_out_of_range" | "too_coarse" | "remark"} Reason A remark comes already worded.
 */

/** There is no figure to give here. views/reasons.js says why. */
export class NoFigure extends Error {
  /** @param {Reason} reason @param {Record<string, unknown>} gaps */
  constructor(reason, gaps = {}) {
    super(reason);
    this.reason = reason;
    this.gaps = gaps;
  }
}

/** It is the rules or the score that leave no such figure, and not the table. */
export class NoCube extends NoFigure {}

/** The figure, or the reason why there is none. @template T @param {() => T} work */
export function attempt(work) {
  try {
    return work();
  } catch (error) {
    if (error instanceof NoFigure) return error;
    throw error;
  }
}

/** A match equity table as the build wrote it, from one side of the board. */
export class Table {
  /** @param {TableData} data */
  constructor(data, opponents = false) {
    this.data = data;
    this.isOpponents = opponents;
  }

  get opponents() {
    return new Table(this.data, !this.isOpponents);
  }

  /** @param {Score} score */
  chance(score) {
    const written = this.data.chances[this.key(score)];
    if (written === undefined) throw this.noFigure(score);
    return this.isOpponents ? ONE.minus(Ratio.of(written)) : Ratio.of(written);
  }

  /** @param {Score} score @param {number} points */
  after(score, points) {
    const following = score.after(points);
    if (following) return this.chance(following);
    return points > 0 ? ONE : ZERO;
  }

  /** @param {Score} score */
  remark(score) {
    return this.data.sentences[this.data.remarks[this.key(score)]] ?? "";
  }

  /** @param {Score} score */
  noFigure(score) {
    return new NoFigure("remark", { remark: this.remark(score) });
  }

  /** @param {Score} score */
  key(score) {
    return (this.isOpponents ? score.flipped() : score).key;
  }
}
