// The prize split.

import { currencySign, Mistake, readMoney } from "./formats/typed.js";
import { _ } from "./language/gettext.js";
import { splitPrizes } from "./maths/prizes.js";
import { captions, make } from "./page/dom.js";
import { given } from "./page/figures.js";
import { readScore, readTable, scoreForm, tableNotes } from "./page/score-fields.js";
import { money, percent } from "./views/figures.js";

/** @import { Ratio } from "./maths/ratio.js" */

const form = scoreForm();
form.start(async () => {
  const score = readScore(form);
  const first = form.read("first", readPrize);
  const second = form.read("second", (text) => readPrize(text || "0", first));
  const [currency = given.currency, other] = new Set(
    ["first", "second"].flatMap((name) => currencySign(form.text(name)) || []),
  );
  if (other) form.object("second", _("The two prizes are in different currencies. Give both in one."));
  if (!score || !first || !second) return {};
  const table = await readTable(form);
  const chance = table.chance(score);
  const [mine, theirs, certain, shared] = [...splitPrizes(chance, first, second), second, first.minus(second)].map(
    (amount) => money(amount, currency),
  );
  return {
    answer: [
      make("p", { class: "headline" }, _("You take {mine} and your opponent {theirs}.", { mine, theirs })),
      make(
        "p",
        {},
        _(
          "Each has {certain} for certain. Of the other {shared}, you get {chance}%: your chance of winning the match.",
          { certain, shared, chance: percent(chance, 2) },
        ),
      ),
      ...captions(...tableNotes(table, score)),
    ],
  };
});

/** @param {string} text @param {Ratio} [first] */
function readPrize(text, first) {
  const prize = readMoney(text);
  if (!prize.equals(prize.rounded(2))) throw new Mistake(_("Give at most two decimals."));
  if (first?.below(prize)) throw new Mistake(_("The second prize cannot be larger than the first."));
  return prize;
}
