// The answer as the settlement tools all give it.
import { _ } from "../language/gettext.js";
import { fraction, number, percent, withPercentSign } from "../views/figures.js";
import { throwWords } from "../views/payment.js";
import { actionSentence, choices, headline, withoutTheTurn } from "../views/settling.js";
import { cubeSentence } from "../views/situation.js";
import { captions, make } from "./dom.js";
import { figures } from "./figures.js";

/** @import { Decision } from "../maths/decision.js" */
/** @import { Ratio } from "../maths/ratio.js" */
/** @import { Game } from "./games.js" */
/** @import { Terms } from "./terms.js" */
/**
 * @typedef {object} Settled A game with one cube, for the side on roll.
 * @property {Decision} decision
 * @property {string[]} situation What was settled, so that a slip in the question shows.
 * @property {string} method Exact or estimated, and how far off it may be.
 * @property {number} [doubt] That distance, in points.
 * @property {string} [chance] The winning chance, where we worked it out.
 * @property {string[]} [counts] What a player could count at the board.
 * @property {Ratio} [value] Where a turn of the cube has been offered, rightly or not.
 * @property {string} [action] In place of the usual advice.
 * @property {{ name: string, value: Ratio, remark?: string }[]} [rows] In place of the usual choices.
 * @property {boolean} [inMatch] Values are chances of winning it.
 * @property {number} [places]
 * @property {boolean} [fractions]
 */

/** @param {Settled} settled @param {Terms} terms */
export function verdict(settled, { cube, stake, currency }) {
  const { decision, inMatch, places = 2, value = decision.value, action = actionSentence(decision, cube) } = settled;
  /** @param {Ratio} worth */
  const figure = (worth) => (inMatch ? withPercentSign(percent(worth, places - 1)) : number(worth, places, true));
  const rows = (settled.rows ?? choices(decision, cube)).map(({ name, value, remark }) =>
    make(
      "tr",
      {},
      make("th", { scope: "row" }, name, ...(remark ? [" ", make("small", {}, remark)] : [])),
      ...(settled.fractions ? [make("td", {}, fraction(value))] : []),
      make("td", {}, figure(value)),
    ),
  );
  const first = inMatch
    ? _("Your chance of winning the match is {chance}%.", { chance: percent(value, places - 2) })
    : headline(value, stake, currency);
  const advice = make("p", { class: "action" }, action);
  const without = `${_("That is with the cube turned.")} ${withoutTheTurn(decision, stake, currency)}`;
  const warning = [make("b", {}, _("Turn the cube first.")), advice, ...captions(without)];
  const title = make("caption", {}, inMatch ? _("Your chance in the match") : _("Points for you, on roll"));
  const told = [...settled.situation, cubeSentence(cube, Boolean(settled.value))];
  const unturned = decision.doubleGains && !inMatch && !settled.value;
  return {
    answer: [
      headlineOf(first, unturned),
      unturned ? make("div", { class: "notice-box" }, ...warning) : advice,
      ...(settled.chance ? [make("p", { class: "chance" }, settled.chance)] : []),
      ...captions(settled.method),
    ],
    working: [
      make("div", { class: "working" }, make("table", {}, title, ...rows)),
      ...captions(settled.counts?.join(" ") ?? "", told.filter(Boolean).join(" ")),
    ],
  };
}

/** On a phone it may be all of the answer that is in sight. @param {string} text @param {boolean} unturned It counts a double that is due. */
export function headlineOf(text, unturned) {
  return make(
    "p",
    { class: "headline", ...(unturned && { "data-caveat": _("That counts a double: turn the cube first.") }) },
    text,
  );
}

/** The verdict on a game, with a throw of the dice that settles its fraction. @param {Game} game @param {Terms} terms */
export async function verdictOn(game, terms, rough = false) {
  const settled = (await game([terms.cube], rough))(terms.cube);
  const { answer, working } = verdict(settled, terms);
  const { value = settled.decision.value } = settled;
  const { conditions } = await figures("settling");
  const thrown = settled.inMatch ? [] : throwWords(value, terms, conditions);
  return { answer, working: [...captions(thrown.join(" ")), ...working] };
}

/** What is still needed before there can be an answer. @param {string} sentence */
export function prompt(sentence) {
  return { answer: [make("p", { class: "prompt" }, sentence)] };
}
