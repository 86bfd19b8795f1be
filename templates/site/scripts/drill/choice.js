// Which drill is being done, which was done last time, and where the rest of the progress is.
import { all, make, one } from "../page/dom.js";
import { count } from "../views/figures.js";

/** @import { Form } from "../page/form.js" */
/** @import { Progress } from "./progress.js" */
/** @import { Store } from "./store.js" */
/** @import { Choice, Drill, Question } from "./types.js" */

const FIELDS = /** @type {const} */ (["drill", "only", "length"]);
const DRILLS = all("#drill option", HTMLOptionElement);
const [EVERY_SUBJECT, ...SUBJECTS] = all("#only option", HTMLOptionElement);
const LONGEST = all("#length option", HTMLOptionElement).at(-1)?.value;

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
  const items = DRILLS.flatMap(({ value, text }) => {
    const answered = keys.filter((key) => drillOf(key) === value).length;
    if (!answered) return [];
    const link = make("a", { href: `?${new URLSearchParams({ drill: value, length: LONGEST ?? "" })}` }, text);
    return [make("li", {}, link, `: ${count(answered, value === drill.name ? "more question" : "question")}`)];
  });
  return items.length ? [make("h3", {}, "You have also answered"), make("ul", {}, ...items)] : [];
}

/** @param {string} key */
function drillOf(key) {
  return key.slice(0, key.lastIndexOf(":"));
}
