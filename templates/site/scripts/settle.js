// The settlement calculator.
import { readConditions } from "./page/conditions.js";
import { gameFields, readGame, showKind } from "./page/games.js";
import { scoreForm } from "./page/score-fields.js";
import { settle, settlementFields, settlePosition } from "./page/settlement-form.js";
import { readTerms } from "./page/terms.js";

const form = scoreForm();
// Links of the first releases name no kind for a last roll in the bear-off. Ours always name theirs.
if (form.chosen.size && !["kind", "chance", "reference"].some((name) => form.chosen.has(name))) {
  form.put("kind", form.chosen.has("id") ? "position" : "bearoff");
}
form.chosen.add("kind");
gameFields(form);
settlementFields(form);
form.start((rough) => {
  const kind = showKind(form);
  form.dictate("owner", kind.owner);
  if (kind.name === "position") return settlePosition(form, rough);
  const conditions = readConditions(form, kind.name !== "estimates");
  return settle(form, readGame(form, kind.name, conditions), conditions, readTerms(form));
});
