// The drills: choose one, then ask, mark, and ask again.
import { boardPoser } from "./drill/board.js";
import { Card } from "./drill/card.js";
import { chosen, elsewhere, offerFormula, offerLeading, resume } from "./drill/choice.js";
import { decisionPoser } from "./drill/decision.js";
import { estimatePoser } from "./drill/estimate.js";
import { lean } from "./drill/lean.js";
import { progressMap } from "./drill/map.js";
import { plainPoser } from "./drill/plain.js";
import { Round } from "./drill/round.js";
import { GAP, nextQuestion } from "./drill/schedule.js";
import { Store } from "./drill/store.js";
import { offerTransfer } from "./drill/transfer.js";
import { _ } from "./language/gettext.js";
import { captions, one } from "./page/dom.js";
import { figures } from "./page/figures.js";
import { Form } from "./page/form.js";

/** @import { Drill, Posed, Question } from "./drill/types.js" */
/**
 * @typedef {object} Sitting
 * @property {Drill} drill
 * @property {Question[]} questions
 * @property {(question: Question) => Posed} pose
 * @property {string[]} recent The keys last asked, latest first.
 * @property {Round} round
 */

offerFormula(new URLSearchParams(location.search).get("drill"));
const form = new Form();
const store = new Store();
const card = new Card();
/** @type {Sitting | null} */
let sitting = null;

resume(form, store);
offerLeading(form);
offerTransfer(store, showProgress);
form.start(async () => {
  card.element.hidden = true;
  const { turn } = form;
  const choice = chosen(form);
  if (form.mistaken) return {};
  /** @type {Drill} */
  const drill = await figures(`drills/${choice.drill}`);
  const pose = await poser(drill, choice.length);
  if (turn !== form.turn) return {};
  const wanted = drill.questions.filter(({ subjects }) => !choice.only || subjects.includes(choice.only));
  one("#length-field", HTMLElement).hidden = !wanted.some(({ reach }) => reach);
  const questions = wanted.filter(({ reach }) => reach <= Number(choice.length));
  sitting = { drill, questions, pose, recent: [], round: new Round() };
  showProgress();
  if (!questions.length) return { answer: captions(_("This drill has no questions for a match of that length.")) };
  card.setUp(drill, choice.length);
  ask(sitting);
  // Whoever is in a list may have more to choose there.
  if (!(document.activeElement instanceof HTMLSelectElement)) card.bringIntoView();
  return {};
});

/** @param {Drill} drill @param {string} length */
async function poser(drill, length) {
  if (drill.kind === "board") return boardPoser;
  if (drill.kind === "estimates") return estimatePoser(drill, await figures(drill.table));
  return drill.kind === "decision" ? decisionPoser(await figures(drill.table)) : plainPoser(drill, length);
}

/** @param {Sitting} now */
function ask(now) {
  const question = nextQuestion(now.questions, tallyOf, now.recent, Date.now());
  now.recent = [question.key, ...now.recent].slice(0, 2 * GAP + 2);
  now.round.goOn();
  card.ask(question, now.pose(question), {
    record(mark) {
      const forget = store.answer(keyOf(question), mark, chosen(form));
      now.round.marks.push(mark);
      showProgress();
      return () => {
        forget();
        now.round.marks.pop();
        showProgress();
      };
    },
    next: () => ask(now),
  });
  one("#round", HTMLElement).textContent = now.round.words();
}

/** @param {Question} question */
function keyOf(question) {
  return `${sitting?.drill.name}:${question.key}`;
}

/** @param {Question} question */
function tallyOf(question) {
  return store.progress.get(keyOf(question));
}

function showProgress() {
  one("#trouble", HTMLElement).textContent = store.trouble;
  if (!sitting) return;
  const { drill, questions, round } = sitting;
  one("#round", HTMLElement).textContent = round.words();
  const map = () => (drill.kind === "estimates" ? lean(drill, tallyOf) : progressMap(drill, questions, tallyOf));
  one("#map", HTMLElement).replaceChildren(...(questions.length ? map() : []));
  one("#elsewhere", HTMLElement).replaceChildren(...elsewhere(store.progress, drill, questions));
}
