// The race calculator.
import { captions, one } from "./page/dom.js";
import { given } from "./page/figures.js";
import { Form } from "./page/form.js";
import { raceFields, readRace } from "./page/race-fields.js";
import { askOwnerOnRaise, readTerms, whoOwns } from "./page/terms.js";
import { prompt, verdictOn } from "./page/verdict.js";
import { statedRules } from "./words/settling.js";

const form = new Form();
askOwnerOnRaise(form);
raceFields(form);
form.start(async (rough) => {
  const [{ game, position }, asked] = [readRace(form), readTerms(form)];
  // An ID has its own cube.
  for (const id of ["cube-field", "owner"])
    one(`#${id}`, HTMLElement).hidden = form.text("from") === "id" && !form.mangled.size;
  one("#house-rules", HTMLElement).hidden = Boolean(position);
  one("#stake", HTMLElement).toggleAttribute("disabled", Boolean(position?.score) && !form.mistaken);
  const terms = { ...asked, cube: position?.cube ?? asked.cube };
  if (form.mistaken) return {};
  if (typeof game === "string") return prompt(game);
  if (!terms.cube.owner) return whoOwns(terms.cube);
  const { answer, working } = await verdictOn(game, terms, rough);
  return { answer, working: [...working, ...captions(position ? statedRules(position, given.rules) : "")] };
});
