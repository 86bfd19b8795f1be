// A chouette's accounts, in words: the twin of views/chouette.py and views/payment.py.
import { N_ } from "../language/gettext.js";
import { payments } from "../maths/chouette.js";
import { total } from "../maths/fracture.js";
import { ONE } from "../maths/ratio.js";
import { capital, count, money, number } from "./figures.js";
import { throwSentence } from "./payment.js";
import { words } from "./say.js";

/** @import { Ratio } from "../maths/ratio.js" */
/** @import { Conditions, Paying } from "./payment.js" */
/** @typedef {{ name: string, points: Ratio }} Account What one player receives from the box or, if negative, pays. */

const say = words("chouette");
const THROWS = [
  N_("{payer} pays {payee} {if_met} if {condition}, else {otherwise}."),
  N_("Nobody pays if {condition}, else {payer} pays {payee} {otherwise}."),
];

/** @param {string[]} box @param {Account[]} accounts @param {Paying} paying */
export function whoPays(box, accounts, { stake, currency, wholePoints }) {
  /** @param {Ratio} value */
  const amount = (value) => {
    if (stake) return money(value.size(), currency);
    return wholePoints ? count(Number(value.size().top), "point") : `${number(value.size())} points`;
  };
  const result = (/** @type {Ratio} */ value) => (value.above(0) ? "wins" : value.below(0) ? "loses" : "even");
  const paid = payments(
    accounts.map((account) => account.points),
    box.length,
    stake ?? ONE,
    wholePoints,
  );
  const net = total(paid.box);
  const sharers = box.length > 1 && !net.equals(0) ? box : [];
  return {
    players: paid.players.map((value, place) =>
      capital(
        say(value.equals(0) ? "even" : "pays", { ...parties(box, accounts[place].name, value), amount: amount(value) }),
      ),
    ),
    box: say(`box_${result(net)}`, { box: boxName(box), amount: amount(net) }),
    shares: sharers.map((name, place) =>
      say(`share_${result(paid.box[place])}`, { name, amount: amount(paid.box[place]) }),
    ),
  };
}

/** A throw for each account that needs one. @param {string[]} box @param {Account[]} accounts @param {Paying} paying @param {Conditions} conditions */
export function throws(box, accounts, paying, conditions) {
  return accounts.flatMap(({ name, points }) => {
    return capital(throwSentence(points, THROWS, paying, conditions, parties(box, name, points))) || [];
  });
}

/** @param {string[]} box */
export function boxName(box) {
  return box.length > 1 ? say("the_box") : box[0];
}

/** @param {string[]} box @param {string} name @param {Ratio} received */
function parties(box, name, received) {
  return received.above(0) ? { payer: boxName(box), payee: name } : { payer: name, payee: boxName(box) };
}
