// The settlement calculator.
import { Form } from "./page/form.js";
import { gameFields, readGame, showKind } from "./page/games.js";
import { askOwnerOnRaise, readTerms, whoOwns } from "./page/terms.js";
import { prompt, verdictOn } from "./page/verdict.js";

const form = new Form();
askOwnerOnRaise(form);
gameFields(form);
form.start(async () => {
  const kind = showKind(form);
  form.dictate("owner", kind.owner);
  const [game, terms] = [readGame(form, kind.name), readTerms(form)];
  if (form.mistaken) return {};
  if (typeof game === "string") return prompt(game);
  if (!terms.cube.owner) return whoOwns(terms.cube);
  return verdictOn(game, terms);
});
