// The fracture-point worksheet.

import { scenarioFile } from "./formats/scenario-file.js";
import { _, ngettext, pgettext } from "./language/gettext.js";
import { ROLLS, THROWS, ways } from "./maths/dice.js";
import { fracturePoint, total } from "./maths/fracture.js";
import { readBranches, readSorting, sortingText } from "./page/branches.js";
import { readRules, rulesWords } from "./page/conditions.js";
import { captions, download, make, one } from "./page/dom.js";
import { Form } from "./page/form.js";
import { markRolls, onRoll } from "./page/roll-grid.js";
import { askOwnerOnRaise, readTerms, whoOwns } from "./page/terms.js";
import { prompt, verdict } from "./page/verdict.js";
import { short } from "./views/figures.js";
import { choices } from "./views/settling.js";

/** @import { Branch } from "./maths/fracture.js" */
/** @import { Ratio } from "./maths/ratio.js" */

const form = new Form();
askOwnerOnRaise(form);
const sorting = () => form.read("rolls", readSorting) ?? ROLLS.map(() => "");

onRoll((roll) => sort((letter, other) => (other !== roll ? letter : letter === filling() ? "" : filling())));
one("#rest", HTMLButtonElement).addEventListener("click", () => sort((letter) => letter || filling()));

form.start(() => {
  const letters = sorting();
  markRolls((roll) => letters[ROLLS.indexOf(roll)].toUpperCase());
  const branches = readBranches(form, letters, filling());
  const [terms, rules] = [readTerms(form), readRules(form)];
  const unsorted = ways(ROLLS.filter((_roll, place) => !letters[place]));
  one("#rest", HTMLButtonElement).disabled = !unsorted;
  if (form.mistaken) return {};
  if (unsorted)
    return prompt(
      ngettext(
        "Sort the rolls into branches: {n} roll to go.",
        "Sort the rolls into branches: {n} rolls to go.",
        unsorted,
      ),
    );
  const open = [...new Set(letters)].sort().filter((letter) => !form.text(`${letter}-wins`));
  if (open.length) {
    const gaps = { letters: open.join(", ").toUpperCase() };
    return prompt(
      ngettext("Now give the wins in branch {letters}.", "Now give the wins in branches {letters}.", open.length, gaps),
    );
  }
  if (!terms.cube.owner) return whoOwns(terms.cube);

  const { held, taken, wrongTakes, decision, beaver } = fracturePoint(branches, terms.cube, rules);
  const situation = wrongTakes.map(({ name }) =>
    _("Check “{branch}”: the value has you take the redouble, but on those estimates you should pass.", {
      branch: name,
    }),
  );
  const [rows, method] = [choices(decision, terms.cube, beaver), _("The value is as good as your estimates.")];
  const parts = verdict({ decision, situation, method, rows, fractions: true }, terms);
  const save = make("button", { type: "button", class: "button" }, _("Save as a scenario file"));
  const title = form.text("title") || _("Fracture point");
  save.addEventListener("click", () => download("scenario.toml", scenarioFile(title, terms.cube, branches)));
  return {
    ...parts,
    working: [games(branches, held, taken), ...parts.working],
    rules: captions(rulesWords({ rules })),
    save: [save],
  };
});

function filling() {
  return form.text("branch");
}

/** @param {(letter: string, roll: string) => string} moved */
function sort(moved) {
  form.change("rolls", sortingText(sorting().map((letter, place) => moved(letter, ROLLS[place]))));
}

/** @param {Branch[]} branches @param {Ratio[]} held @param {Ratio[] | null} taken */
function games(branches, held, taken) {
  const columns = taken ? [held, taken] : [held];
  /** @param {string} name @param {number} rolls @param {Ratio[]} points */
  const row = (name, rolls, points) =>
    make(
      "tr",
      {},
      make("th", { scope: "row" }, name),
      ...[String(rolls), ...points.map((net) => short(net))].map((text) => make("td", {}, text)),
    );
  const headings = [_("Branch"), _("Games"), _("Hold"), _("Double, take")].slice(0, 2 + columns.length);
  const table = make(
    "table",
    {},
    make("caption", {}, _("Net points for you in 36 games")),
    make("tr", {}, ...headings.map((heading) => make("th", { scope: "col" }, heading))),
    ...branches.map((branch, place) =>
      row(
        branch.name,
        ways(branch.rolls),
        columns.map((column) => column[place]),
      ),
    ),
    row(pgettext("branches", "All"), THROWS, columns.map(total)),
  );
  return make("div", { class: "working games" }, table);
}
