// A chouette's accounts, in words: the twin of views/chouette.py.
import { _, N_, ngettext } from "../language/gettext.js";
import { payments } from "../maths/chouette.js";
import { total } from "../maths/fracture.js";
import { exactly, ONE } from "../maths/ratio.js";
import { money, number } from "./figures.js";
import { throwSentence } from "./payment.js";

/** @import { Ratio } from "../maths/ratio.js" */
/** @import { Conditions, Paying } from "./payment.js" */
/** @typedef {{ name: string, points: Ratio }} Account What one player receives from the box or, if negative, pays. */

const BETWEEN_TWO = N_("{payer} pays {payee} {amount}.");
const FROM_THE_BOX = N_("The box pays {payee} {amount}.");
const TO_THE_BOX = N_("{payer} pays the box {amount}.");
const THROWS = {
  [BETWEEN_TWO]: [
    N_("{payer} pays {if_met} to {payee} if {condition}, else {otherwise}."),
    N_("Nobody pays if {condition}, else {payer} pays {otherwise} to {payee}."),
  ],
  [FROM_THE_BOX]: [
    N_("The box pays {if_met} to {payee} if {condition}, else {otherwise}."),
    N_("Nobody pays if {condition}, else the box pays {otherwise} to {payee}."),
  ],
  [TO_THE_BOX]: [
    N_("{payer} pays the box {if_met} if {condition}, else {otherwise}."),
    N_("Nobody pays if {condition}, else {payer} pays the box {otherwise}."),
  ],
};

/** @param {string[]} box @param {Account[]} accounts @param {Paying} paying */
export function whoPays(box, accounts, paying) {
  const points = accounts.map((account) => account.points);
  const paid = payments(points, box.length, paying.stake ?? ONE, paying.wholePoints);
  const net = total(paid.box);
  const sharers = box.length > 1 && !net.equals(0) ? box : [];
  return {
    players: paid.players.map((value, place) => payment(accounts[place].name, boxName(box), value, paying)),
    box: inAll(boxName(box), net, paying),
    shares: sharers.map((name, place) => share(name, paid.box[place], paying)),
  };
}

/** The sums count each double that is right, though nobody has made it. @param {string[]} due @param {boolean} boxOnRoll */
export function unturned(due, boxOnRoll) {
  const names = due.join(", ");
  if (!due.length) return [];
  if (boxOnRoll)
    return [_("These sums count a double that nobody has made yet: the box should double {names}.", { names })];
  return [
    ngettext(
      "These sums count a double that nobody has made yet: {names} should double the box.",
      "These sums count doubles that nobody has made yet: {names} should double the box.",
      due.length,
      { names },
    ),
  ];
}

/** A throw for each account that needs one. @param {string[]} box @param {Account[]} accounts @param {Paying} paying @param {Conditions} conditions */
export function throws(box, accounts, paying, conditions) {
  return accounts.flatMap(({ name, points }) => {
    const { message, names } = parties(name, boxName(box), points.above(0));
    return throwSentence(points, THROWS[message], paying, conditions, names) || [];
  });
}

/** @param {string[]} box @param {{ name: string, cube: number, holder: string }} player */
export function holderWords(box, { name, cube, holder }) {
  if (holder === "centre") return _("{cube} centred", { cube });
  if (holder === "dropped") return _("dropped at {cube}", { cube });
  if (holder === "cashed") return _("cashed at {cube}", { cube });
  const owner = holder === "box" ? boxName(box) : name;
  return owner ? _("{cube} with {name}", { cube, name: owner }) : _("{cube} with the box", { cube });
}

/** @param {number[]} doubts */
export function doubtWords(doubts) {
  const points = number(exactly(Math.max(0.01, ...doubts)));
  return _("These are estimates: an account may be out by about {points} points.", { points });
}

/** @param {string} player @param {string} box @param {Ratio} received @param {Paying} paying */
function payment(player, box, received, paying) {
  if (received.equals(0)) {
    const gaps = { name: player, other: box };
    return box ? _("{name} and {other} are even.", gaps) : _("{name} and the box are even.", gaps);
  }
  const { message, names } = parties(player, box, received.above(0));
  return _(message, { amount: amount(received, paying), ...names });
}

/** @param {string} box @param {Ratio} net @param {Paying} paying */
function inAll(box, net, paying) {
  const gaps = { name: box, amount: amount(net, paying) };
  if (net.above(0)) return box ? _("In all, {name} wins {amount}.", gaps) : _("In all, the box wins {amount}.", gaps);
  if (net.below(0)) return box ? _("In all, {name} loses {amount}.", gaps) : _("In all, the box loses {amount}.", gaps);
  return box ? _("In all, {name} is even.", gaps) : _("In all, the box is even.");
}

/** @param {string} name @param {Ratio} value @param {Paying} paying */
function share(name, value, paying) {
  if (value.equals(0)) return _("{name} has no share to win or pay.", { name });
  const gaps = { name, amount: amount(value, paying) };
  return value.above(0) ? _("{name} wins {amount} of it.", gaps) : _("{name} pays {amount} of it.", gaps);
}

/** @param {Ratio} value @param {Paying} paying */
function amount(value, { stake, currency, wholePoints }) {
  if (stake) return money(value.size(), currency);
  if (wholePoints) return ngettext("{n} point", "{n} points", Number(value.size().top));
  return _("{points} points", { points: number(value.size()) });
}

/** Empty where it has no name, or partners share it. @param {string[]} box */
function boxName(box) {
  return box.length > 1 ? "" : box[0];
}

/** The message for a payment between them, and its names. @param {string} player @param {string} box @param {boolean} boxPays */
function parties(player, box, boxPays) {
  if (boxPays) return { message: box ? BETWEEN_TWO : FROM_THE_BOX, names: { payer: box, payee: player } };
  return { message: box ? BETWEEN_TWO : TO_THE_BOX, names: { payer: player, payee: box } };
}
