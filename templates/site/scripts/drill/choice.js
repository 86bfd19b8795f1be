// Which drill is being done, which was done last time, and where the rest of the progress is.
import { _, ngettext } from "../language/gettext.js";
import { all, make, one } from "../page/dom.js";

/** @import { Form } from "../page/form.js" */
/** @import { Progress } from "./progress.js" */
/** @import { Store } from "./store.js" */
/** @import { Choice, Drill, Question } from "./types.js" */

const FIELDS = /** @type {const} */ (["drill", "only", "length"]);
const DRILLS = all("#drill option:not(#by-formula), #formula option", HTMLOptionElement);
const FORMULAS = one("#formula", HTMLSelectElement);
const [BY_FORMULA] = all("#by-formula", HTMLOptionElement);
const LEADING = all(".leading button", HTMLButtonElement);
const [EVERY_SUBJECT, ...SUBJECTS] = all("#only option", HTMLOptionElement);
const LONGEST = all("#length option", HTMLOptionElement).at(-1)?.value;

/** Each formula's drill has a name of its own, and they share one place in the list. @param {unknown} drill */
export function offerFormula(drill) {
  const found = [...FORMULAS.options].find(({ value }) => value.toLowerCase() === String(drill).trim().toLowerCase());
  if (found) BY_FORMULA.value = FORMULAS.value = found.value;
}

/** The other drills stay folded away, unless one of them or a part of one is chosen. @param {Form} form */
export function offerLeading(form) {
  FORMULAS.addEventListener("input", () => offerFormula(FORMULAS.value));
  const more = one("#more-drills", HTMLDetailsElement);
  for (const button of LEADING) {
    button.addEventListener("click", () => {
      more.open = false;
      form.forget("only");
      form.change("drill", button.value);
    });
  }
  more.open = Boolean(form.text("only")) || !LEADING.some(({ value }) => value === form.text("drill"));
}

/** Also offers the subjects of that drill, and no others. @param {Form} form @returns {Choice} */
export function chosen(form) {
  const [drill, wanted] = [form.text("drill"), form.text("only")];
  const offered = SUBJECTS.filter((option) => option.dataset.drill === drill);
  const select = one("#only", HTMLSelectElement);
  if (select.dataset.drill !== drill) {
    select.dataset.drill = drill;
    select.replaceChildren(EVERY_SUBJECT, ...offered);
    if (!form.mangled.has("only")) select.value = offered.some(({ value }) => value === wanted) ? wanted : "";
  }
  one("#only-field", HTMLElement).hidden = !offered.length && !form.mangled.has("only");
  one("#formula-field", HTMLElement).hidden = drill !== BY_FORMULA?.value;
  for (const button of LEADING) button.setAttribute("aria-pressed", String(button.value === drill));
  return { drill, only: form.text("only"), length: form.text("length") };
}

/** Goes back to the drill last answered, unless the link asks for another. @param {Form} form @param {Store} store */
export function resume(form, store) {
  const linked = new URLSearchParams(location.search);
  // An import, or the first release, leaves answers and no choice.
  const [latest] = [...store.progress].sort(([, first], [, second]) => second.at - first.at);
  /** @type {Partial<Choice>} */
  const last = store.choice ?? { drill: latest && drillOf(latest[0]) };
  const asked = FIELDS.some((name) => linked.has(name));
  if (asked && form.text("drill") !== last.drill) return;
  offerFormula(last.drill);
  // A link to the same drill keeps the length, and no more.
  for (const name of FIELDS.filter((name) => !asked || (name === "length" && !linked.has(name)))) {
    const known = all(`#${name} option`, HTMLOptionElement).find(({ value }) => value === last[name]);
    if (known) form.put(name, known.value);
  }
}

/** Links to the answers that the map does not show. @param {Progress} progress @param {Drill} drill @param {Question[]} shown */
export function elsewhere(progress, drill, shown) {
  const hidden = new Set(
    drill.questions.filter((each) => !shown.includes(each)).map(({ key }) => `${drill.name}:${key}`),
  );
  const keys = [...progress.keys()].filter((key) => drillOf(key) !== drill.name || hidden.has(key));
  const items = DRILLS.flatMap(({ value, text, dataset }) => {
    const answered = keys.filter((key) => drillOf(key) === value).length;
    if (!answered) return [];
    const href = `?${new URLSearchParams({ drill: value, length: LONGEST ?? "" })}`;
    const many =
      value === drill.name
        ? ngettext("{n} more question", "{n} more questions", answered)
        : ngettext("{n} question", "{n} questions", answered);
    return [make("li", {}, make("a", { href }, dataset.title ?? text), `: ${many}`)];
  });
  return items.length ? [make("h3", {}, _("You have also answered")), make("ul", {}, ...items)] : [];
}

/** @param {string} key */
function drillOf(key) {
  return key.slice(0, key.lastIndexOf(":"));
}
