// The prize split.

import { currencySign, Mistake, readMoney } from "./formats/typed.js";
import { splitPrizes } from "./maths/prizes.js";
import { captions, make } from "./page/dom.js";
import { given } from "./page/figures.js";
import { readScore, readTable, scoreForm, tableNotes } from "./page/score-fields.js";
import { money, percent } from "./views/figures.js";
import { words } from "./views/say.js";

/** @import { Ratio } from "./maths/ratio.js" */

const say = words("split");
const form = scoreForm();
form.start(async () => {
  const score = readScore(form);
  const first = form.read("first", readPrize);
  const second = form.read("second", (text) => readPrize(text || "0", first));
  if (!score || !first || !second) return {};
  const table = await readTable(form);
  const chance = table.chance(score);
  const [mine, theirs, certain, shared] = [...splitPrizes(chance, first, second), second, first.minus(second)].map(
    (amount) => money(amount, currencySign(form.text("first")) || given.currency),
  );
  return {
    answer: [
      make("p", { class: "headline" }, say("shares", { mine, theirs })),
      make("p", {}, say("why", { certain, shared, chance: percent(chance, 2) })),
      ...captions(...tableNotes(table, score)),
    ],
  };
});

/** @param {string} text @param {Ratio} [first] */
function readPrize(text, first) {
  const prize = readMoney(text);
  if (!prize.equals(prize.rounded(2))) throw new Mistake("Give at most two decimals.");
  if (first?.below(prize)) throw new Mistake("The second prize cannot be larger than the first.");
  return prize;
}
