// The drills: ask, mark, and ask again.
import { progressMap } from "./drill/map.js";
import { answered } from "./drill/progress.js";
import { GAP, nextQuestion } from "./drill/schedule.js";
import { Store } from "./drill/store.js";
import { offerTransfer } from "./drill/transfer.js";
import { Ratio } from "./maths/ratio.js";
import { captions, make, one } from "./page/dom.js";
import { figures } from "./page/figures.js";
import { Form } from "./page/form.js";
import { Mistake, readAmount } from "./words/typed.js";

/**
 * @typedef {object} Question
 * @property {string} key
 * @property {string} asked
 * @property {string} answer
 * @property {string} value The answer, exactly.
 * @property {string[]} steps
 * @property {number} reach The shortest match in which it comes up.
 * @property {number} weight
 * @property {string} row
 * @property {string} column
 */
/**
 * @typedef {object} Drill
 * @property {string} name
 * @property {string} instruction
 * @property {string} unit
 * @property {string} tolerance
 * @property {string} axes
 * @property {string[]} rows
 * @property {string[]} columns
 * @property {Question[]} questions
 */

const form = new Form();
const store = new Store();
const card = one("#question", HTMLFormElement);
const reply = one("#reply", HTMLInputElement);
const [check, skip] = [one("#check", HTMLButtonElement), one("#skip", HTMLButtonElement)];
/** @type {{ drill: Drill, questions: Question[], recent: string[] } | null} */
let round = null;
/** Null once it has been marked. @type {Question | null} */
let open = null;

offerTransfer(store, showProgress);
card.addEventListener("submit", (event) => {
  event.preventDefault();
  if (open) readReply(open);
  else ask();
  reply.focus();
});
skip.addEventListener("click", () => {
  if (open) mark(open, false, "");
  check.focus();
});
one("#minus", HTMLButtonElement).addEventListener("click", () => {
  reply.value = /^[-−]/.test(reply.value) ? reply.value.slice(1) : `-${reply.value}`;
  reply.focus();
});

form.start(async () => {
  card.hidden = true;
  const name = form.text("drill");
  /** @type {Drill} */
  const drill = await figures(`drills/${name}`);
  if (name !== form.text("drill")) return {};
  one("#length-field", HTMLElement).hidden = !drill.questions.some((question) => question.reach);
  const questions = drill.questions.filter((question) => question.reach <= Number(form.text("length")));
  round = { drill, questions, recent: [] };
  showProgress();
  if (!questions.length) return { answer: captions("This drill has no questions for a match of that length.") };
  card.hidden = false;
  one("#instruction", HTMLElement).textContent = drill.instruction;
  one("#unit", HTMLElement).textContent = drill.unit;
  // A phone's number pad has no minus sign.
  one("#minus", HTMLElement).hidden = !questions.some((question) => question.value.startsWith("-"));
  ask();
  return {};
});

/** @param {Question} question */
function keyOf(question) {
  return `${round?.drill.name}:${question.key}`;
}

/** @param {Question} question */
function tallyOf(question) {
  return store.progress.get(keyOf(question));
}

function ask() {
  if (!round) return;
  open = nextQuestion(round.questions, tallyOf, round.recent, Date.now());
  round.recent = [open.key, ...round.recent].slice(0, 2 * GAP + 2);
  one("#asked", HTMLElement).textContent = open.asked;
  reply.value = "";
  show([], "");
}

/** @param {Question} question */
function readReply(question) {
  if (!round) return;
  try {
    const error = readAmount(reply.value.replace(/%\s*$/, "").trim()).minus(Ratio.of(question.value));
    const right = !error.size().above(Ratio.of(round.drill.tolerance));
    mark(question, right, right ? "Right: " : `Too ${error.above(0) ? "high" : "low"}. `);
  } catch (error) {
    if (!(error instanceof Mistake)) throw error;
    show([], error.message);
  }
}

/** @param {Question} question @param {boolean} right @param {string} judgement */
function mark(question, right, judgement) {
  open = null;
  store.add(new Map());
  store.add(new Map([[keyOf(question), answered(tallyOf(question), right, Date.now())]]));
  const said = `${right ? "✓ " : ""}${judgement}${right ? "it" : "It"} is ${question.answer}.`;
  const steps = question.steps.map((step) => make("li", {}, step));
  show(
    [make("p", { class: `marked ${right ? "b3" : "b-3"}` }, said), ...(steps.length ? [make("ul", {}, ...steps)] : [])],
    "",
  );
  showProgress();
}

/** @param {Node[]} marking @param {string} fault */
function show(marking, fault) {
  one("#marking", HTMLElement).replaceChildren(...marking);
  one("#reply-fault", HTMLElement).textContent = fault;
  reply.setAttribute("aria-invalid", String(Boolean(fault)));
  check.textContent = open ? "Check" : "Next";
  skip.hidden = !open;
}

function showProgress() {
  one("#trouble", HTMLElement).textContent = store.trouble;
  const map = round?.questions.length ? progressMap(round.drill, round.questions, tallyOf) : [];
  one("#map", HTMLElement).replaceChildren(...map);
}
