// An XGID or a GNUbg ID, as players paste them: the twin of formats/positions/.
import { _ } from "../language/gettext.js";
import { arranged, BAR, CHECKERS } from "../maths/checkers.js";
import { Score } from "../maths/score.js";
import { Mistake } from "./typed.js";

/** @import { Checkers } from "../maths/checkers.js" */
/** @import { Cube, HouseRules } from "../maths/decision.js" */
/**
 * @typedef {object} Position From the side of the player on roll.
 * @property {Checkers} mine
 * @property {Checkers} theirs
 * @property {Cube} cube As it stood before any offer.
 * @property {Partial<HouseRules>} rules Those that the ID states.
 * @property {Score} [score]
 * @property {number} [length] Of the match.
 * @property {string} [dice]
 * @property {string} [offer] A double, a beaver or a raccoon that waits for its answer.
 * @property {string} [seat]
 */
/** @typedef {Position & { id: string }} Pasted With the ID alone, as a command takes it. */

const XGID =
  /(?:^|[^\w-])([-a-pA-P]{26}):(\d+):(-?1|0):(-?1):(00|[1-6]{2}|[DBRdbr]):(\d+):(\d+):([0-3]):(\d+):(\d+)(?![\d:])/g;
const HALVES =
  /(?:^|[^\w+/])(?:([A-Za-z\d+/]{14})[: ]([A-Za-z\d+/]{12})|([A-Za-z\d+/]{12}):([A-Za-z\d+/]{14}))(?![\w+/])/g;
const BASE_64 = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
const MATCH_WIDTHS = [4, 2, 1, 1, 3, 1, 1, 2, 3, 3, 15, 15, 15, 1, 5];
/** @type {Record<string, string>} */
const OFFERS = { D: "double", B: "beaver", R: "raccoon" };
const [HIGHEST_EXPONENT, USUAL_LIMIT] = [15, 10];

/** With or without its label, spaces, or a diagram around it. @param {string} pasted @returns {Pasted} */
export function readPosition(pasted) {
  const text = pasted
    .replace(/\p{Cf}/gu, "")
    .replace(/\s+/g, " ")
    .replace(/ ?: ?/g, ":");
  const xgid = only([...text.matchAll(XGID)].map((found) => found.slice(1)));
  if (xgid) return { ...checked(fromXgid(xgid)), id: `XGID=${xgid.join(":")}` };
  const labelled = ["Position", "Match"].flatMap(
    (name) => new RegExp(`${name} ?ID ?[:=] ?([\\w+/]+)`, "i").exec(text)?.[1] ?? [],
  );
  const halves = only(
    [...`${text} ; ${labelled.join(":")}`.matchAll(HALVES)].map(([, a, b, c, d]) => [a ?? d, b ?? c]),
  );
  if (halves) return { ...checked(fromGnubg(halves.map(bits))), id: halves.join(":") };
  if (/[–—]/.test(text))
    throw new Mistake(_("Its hyphens have been joined into long dashes. Copy it from the program itself."));
  throw new Mistake(_("There is no whole ID here. Paste all ten fields of an XGID, or both halves of a GNUbg ID."));
}

/** @param {string[][]} found */
function only(found) {
  if (new Set(found.map(String)).size > 1) throw new Mistake(_("There is more than one ID here. Paste only one."));
  return found[0];
}

/** @param {string[]} fields @returns {Position} */
function fromXgid(fields) {
  const [board, dice] = [[...fields[0]], fields[4].toUpperCase()];
  const [, cube, owner, turn, , bottomWon, topWon, flags, length, limit] = fields.map(Number);
  sound(!/^[A-P]|[a-p]$/.test(fields[0]));
  if (Math.max(cube, limit) > HIGHEST_EXPONENT) {
    throw new Mistake(_("This ID has a cube or a cube limit above {most}. Check it.", { most: 2 ** HIGHEST_EXPONENT }));
  }
  if (length && flags > 1) throw new Mistake(_("This ID has beavers in a match. Check it in the program."));
  /** @param {string[]} points @param {string} letters */
  const side = (points, letters) => checkers(points.slice(1).map((letter) => letters.indexOf(letter) + 1));
  const bottom = { side: side(board, "ABCDEFGHIJKLMNOP"), won: bottomWon };
  const top = { side: side(board.reverse(), "abcdefghijklmnop"), won: topWon };
  const [me, other] = turn > 0 ? [bottom, top] : [top, bottom];
  // The field cannot be left out, so programs write 1024, or 0, where nobody has set a limit.
  const noLimit = !limit || (limit === USUAL_LIMIT && 2 ** cube <= 64);
  return {
    mine: me.side,
    theirs: other.side,
    cube: { value: 2 ** cube, owner: ["opponent", "centre", "me"][owner * turn + 1] },
    rules: { beavers: flags > 1, jacoby: flags % 2 > 0, ...(noLimit ? {} : { cube_limit: 2 ** limit }) },
    score: matchScore(me.won, other.won, length, flags),
    length,
    dice: /[1-6]/.test(dice) ? [...dice].sort().reverse().join("") : undefined,
    offer: OFFERS[dice],
    seat: turn > 0 ? "bottom" : "top",
  };
}

/** @param {string[]} halves The bits of the position and of the match, lowest first. @returns {Position} */
function fromGnubg([board, match]) {
  const counts = board
    .slice(0, 80)
    .split("0")
    .map((run) => run.length);
  let end = 0;
  const [cube, owner, me, crawford, state, , doubled, resigned, high, low, length, won0, won1, noJacoby, unused] =
    MATCH_WIDTHS.map((width) => {
      end += width;
      return Number.parseInt([...match.slice(end - width, end)].reverse().join(""), 2);
    });
  const dice = high || low ? [high, low].sort().reverse().join("") : undefined;
  sound(
    counts.length >= 2 * BAR &&
      !counts.slice(2 * BAR).some(Boolean) &&
      owner !== 2 &&
      !unused &&
      /^[1-6]*$/.test(dice ?? ""),
  );
  if (state > 1 || resigned) throw new Mistake(_("By this ID the game is over or resigned. Copy the one before it."));
  return {
    mine: checkers(counts.slice(BAR, 2 * BAR)),
    theirs: checkers(counts.slice(0, BAR)),
    cube: { value: 2 ** cube, owner: owner > 1 ? "centre" : owner === me ? "me" : "opponent" },
    rules: { jacoby: !noJacoby },
    score: me ? matchScore(won1, won0, length, crawford) : matchScore(won0, won1, length, crawford),
    length,
    dice,
    offer: doubled ? "double" : undefined,
    seat: me ? "bottom" : "top",
  };
}

/** Byte by byte, each from its lowest bit. @param {string} letters */
function bits(letters) {
  const stream = [...letters].map((letter) => BASE_64.indexOf(letter).toString(2).padStart(6, "0")).join("");
  return (stream.match(/.{8}/g) ?? []).map((byte) => [...byte].reverse().join("")).join("");
}

/** @param {number[]} counts From the ace point to the bar. */
function checkers(counts) {
  return arranged(counts.flatMap((count, point) => Array(count).fill(point + 1)));
}

/** A 1-away score without the flag is post-Crawford. @param {number} mine @param {number} theirs @param {number} length @param {number} crawford */
function matchScore(mine, theirs, length, crawford) {
  if (!length) return undefined;
  const leaderNeeds = length - Math.max(mine, theirs);
  if (leaderNeeds < 1) {
    throw new Mistake(
      _("At {mine}-{theirs} a match to {length} is over. Check the ID’s score.", { mine, theirs, length }),
    );
  }
  if (crawford && leaderNeeds > 1)
    throw new Mistake(_("This ID has a Crawford game in which nobody is 1-away. Check its score."));
  return new Score(length - mine, length - theirs, !crawford);
}

/** @param {Position} position */
function checked(position) {
  const { mine, theirs, cube, score, dice, offer } = position;
  const gaps = { count: Math.max(mine.length, theirs.length), most: CHECKERS };
  if (mine.length > CHECKERS) {
    throw new Mistake(_("The player on roll has {count} checkers. A side has at most {most}.", gaps));
  }
  if (theirs.length > CHECKERS)
    throw new Mistake(_("The opponent has {count} checkers. A side has at most {most}.", gaps));
  const point = mine.find((own) => theirs.includes(BAR - own));
  if (point)
    throw new Mistake(_("Both players have checkers on the roller’s {point}-point. Check the position.", { point }));
  const badOffer = offer && (dice || cube.owner === "opponent" || (score && offer !== "double"));
  if (badOffer || (score?.crawford && (offer || cube.value > 1))) {
    throw new Mistake(_("The cube in this ID breaks the rules of the game. Check it in the program."));
  }
  return position;
}

/** @param {boolean} holds */
function sound(holds) {
  if (!holds) throw new Mistake(_("This ID is damaged. Copy it again: letter case matters."));
}
