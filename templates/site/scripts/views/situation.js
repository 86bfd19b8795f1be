// What was settled and how, and how far off it may be: the twin of views/situation.py.
import { _, N_, ngettext } from "../language/gettext.js";
import { THROWS } from "../maths/dice.js";
import { exactly } from "../maths/ratio.js";
import { cubeWords, turnWords } from "./board.js";
import { number, short } from "./figures.js";

/** @import { Position } from "../formats/position-id.js" */
/** @import { Cube } from "../maths/decision.js" */
/** @import { Wins } from "../maths/race-estimate.js" */
/** @typedef {{ value: number, wins?: number }} Doubt */

const SHOWN = 0.0005;
const TWO_BLOTS = 13;
/** @type {Record<string, string>} */
const SEATS = {
  top: N_("You are the player on roll (the top player in the ID)."),
  bottom: N_("You are the player on roll (the bottom player in the ID)."),
};
/** @type {Record<string, string>} */
const BEFORE_DOUBLE = {
  me: N_("As it stood before the double: you own the cube on {cube}."),
  opponent: N_("As it stood before the double: your opponent owns the cube on {cube}."),
  centre: N_("As it stood before the double: the cube is centred on {cube}."),
};
const GAMMONS = [
  [
    N_("You win a gammon in {gammons}% of games."),
    N_("You win a gammon in {gammons}% of games, and a backgammon in {backgammons}%."),
  ],
  [
    N_("You lose a gammon in {gammons}% of games."),
    N_("You lose a gammon in {gammons}% of games, and a backgammon in {backgammons}%."),
  ],
];
const ERRORS = {
  shot: N_("This is an estimate, likely to be within {points} of the true value."),
  race: N_(
    "This is an estimate: the winning chance is likely to be within {wins} of a percentage point, and the value within {points}.",
  ),
  pips: N_(
    "This is an estimate from the pips alone, gammons aside. Wasted pips typically move the winning chance by {wins} percentage points, and the value by {points}. The checkers themselves give a far closer figure.",
  ),
  yours: N_(
    "This is an estimate, by the cube model, and no better than your own: {wins} percentage points on your winning chance move the value by about {points}.",
  ),
};

/** @param {number} wins @param {boolean} backGame From either side. */
export function lastRollWords(wins, backGame) {
  const rolls = ngettext(
    "You are on roll, with {n} winning roll of {all}.",
    "You are on roll, with {n} winning rolls of {all}.",
    wins,
    { all: THROWS },
  );
  const assumes = _(
    "Kleinman’s back game assumes that a hit always cashes and a miss is always a gammon. That is seldom so: the last shot counts the checkers off.",
  );
  return backGame ? [rolls, assumes] : [rolls];
}

/** @param {number} hitters @param {number} off */
export function lastShotWords(hitters, off) {
  return [
    _("You are on roll, and {hitters} of 36 hit.", { hitters }),
    ngettext("Your opponent has {n} checker off.", "Your opponent has {n} checkers off.", off),
    _(
      "It assumes your closed board and a checker on the bar, against a blot on their 4-point and the rest on their 3- and 2-points.",
    ),
    off === TWO_BLOTS ? _("With 13 off both their checkers are blots, so a hit often picks up the second.") : "",
  ];
}

/** @param {Position} position */
export function positionWords(position) {
  const who = position.seat ? _(SEATS[position.seat]) : _("You are on roll.");
  return position.dice || position.offer ? [who, `${turnWords(position)}.`] : [who];
}

/** @param {Cube} cube @param {boolean} offered A turn of it waits for its answer. */
export function cubeSentence(cube, offered) {
  return offered ? _(BEFORE_DOUBLE[cube.owner], { cube: cube.value }) : `${cubeWords(cube)}.`;
}

/** @param {boolean} inMatch */
export function exactWords(inMatch) {
  return inMatch ? _("These figures are exact, for this match equity table.") : _("These figures are exact.");
}

/** @param {keyof typeof ERRORS} method @param {Doubt} doubt */
export function likelyError(method, { value, wins = 0 }, inMatch = false) {
  const points = inMatch
    ? _("{figure} percentage points", { figure: number(exactly(Math.max(100 * value, 0.1)), 1) })
    : _("{figure} points", { figure: number(exactly(Math.max(value, 0.01))) });
  return _(ERRORS[method], { points, wins: short(exactly(100 * wins)) });
}

/** Those that come to a tenth of a percent. @param {Wins[]} chances */
export function gammonWords(chances) {
  return chances.flatMap(([, gammons, backgammons], side) => {
    const [many, few] = [gammons, backgammons].map((chance) => short(exactly(100 * chance), 1));
    const message = GAMMONS[side][Number(backgammons >= SHOWN)];
    return gammons >= SHOWN ? [_(message, { gammons: many, backgammons: few })] : [];
  });
}

/** In a race that can end in a gammon. @param {boolean} already They count with the cube as it is. */
export function gammonsCounted(already) {
  return already
    ? _("A side that bears nothing off is gammoned, and that is counted.")
    : _("A side that bears nothing off is gammoned, and that is counted once the cube is turned.");
}

/** @param {number} wins */
export function aboutWinning(wins) {
  return _("Played to the end, you win about {wins}% of games.", { wins: number(exactly(100 * wins), 1) });
}
