// The question on the screen, and the controls that answer it.

import { Mistake, readAmount } from "../formats/typed.js";
import { _ } from "../language/gettext.js";
import { all, make, one } from "../page/dom.js";
import { short } from "../views/figures.js";

/** @import { Drill, Mark, Posed, Question } from "./types.js" */
/** @typedef {{ record: (mark: Mark) => () => void, next: () => void }} Flow `record` returns its own undoing. */

const DOUBLE_TAP = { milliseconds: 500, pixels: 24 };

export class Card {
  constructor() {
    this.element = one("#question", HTMLFormElement);
    this.reply = one("#reply", HTMLInputElement);
    this.check = one("#check", HTMLButtonElement);
    this.typed = true;
    /** @type {{ posed: Posed, flow: Flow } | null} */
    this.asked = null;
    /** Set once the question is marked. @type {(() => void) | null} */
    this.undo = null;
    this.element.addEventListener("submit", (event) => {
      event.preventDefault();
      if (this.undo) this.asked?.flow.next();
      else if (this.reply.value.trim()) return this.mark(this.reply.value);
      this.focus();
    });
    one("#skip", HTMLButtonElement).addEventListener("click", () => this.mark(null));
    one("#undo", HTMLButtonElement).addEventListener("click", () => {
      this.undo?.();
      this.open();
      this.focus();
    });
    one("#minus", HTMLButtonElement).addEventListener("click", () => {
      this.reply.value = /^[-−]/.test(this.reply.value) ? this.reply.value.slice(1) : `-${this.reply.value}`;
      this.reply.focus();
    });
    this.ignoreDoubleTaps();
  }

  /** @param {Drill} drill @param {string} length */
  setUp({ instruction, scale, choices, rules }, length) {
    const tolerance = readAmount(scale?.tolerances[length] ?? "0");
    const near = tolerance.above(0) ? _("Within {tolerance} counts as right.", { tolerance: short(tolerance) }) : "";
    this.typed = Boolean(scale);
    this.element.hidden = false;
    this.reply.hidden = !scale;
    part("instruction").textContent = `${instruction} ${near}`.trim();
    part("unit").textContent = scale?.percent ? "%" : "";
    // A phone's number pad has no minus sign.
    part("minus").hidden = !scale || scale.least >= 0;
    part("choices").hidden = Boolean(scale);
    part("choices").replaceChildren(...choices.map(([action, words]) => this.choice(action, words)));
    part("aid").toggleAttribute("open", rules.length > 0);
  }

  /** @param {Question} question @param {Posed} posed @param {Flow} flow */
  ask(question, posed, flow) {
    this.asked = { posed, flow };
    part("asked").textContent = question.asked;
    part("position").replaceChildren(...posed.position);
    part("aid").hidden = !posed.aid;
    one("#aid > summary", HTMLElement).textContent = posed.aid?.title ?? "";
    one("#aid > div", HTMLElement).replaceChildren(...(posed.aid?.content ?? []));
    this.open();
  }

  open() {
    this.undo = null;
    this.reply.value = "";
    this.show([], "");
    for (const button of all(".answers button", HTMLButtonElement)) button.classList.remove("right", "wrong");
  }

  /** @param {string | null} reply */
  mark(reply) {
    if (!this.asked || this.undo) return;
    const { posed, flow } = this.asked;
    try {
      const mark = posed.mark(reply);
      this.undo = flow.record(mark);
      const said = [
        mark.right ? `✓ ${mark.verdict}` : mark.verdict,
        make("span", {}, mark.remark ? ` ${mark.remark}` : ""),
      ];
      this.show([make("p", { class: `marked ${mark.right ? "b3" : "b-3"}` }, ...said), ...posed.working()], "");
      for (const button of all(".answers button", HTMLButtonElement)) {
        button.classList.toggle("right", button.value === posed.action);
        button.classList.toggle("wrong", button.value === reply && reply !== posed.action);
      }
      // The field keeps a phone's keyboard up for the next question.
      (this.typed && reply ? this.reply : this.check).focus({ preventScroll: true });
      // An estimate's true figures are as much its answer as the action is.
      for (const each of all(".marked, #marking .errors", HTMLElement)) each.scrollIntoView({ block: "nearest" });
    } catch (error) {
      if (!(error instanceof Mistake)) throw error;
      this.show([], error.message);
      this.focus();
      part("reply-fault").scrollIntoView({ block: "nearest" });
    }
  }

  /** @param {Node[]} marking @param {string} fault */
  show(marking, fault) {
    const marked = Boolean(this.undo);
    part("marking").replaceChildren(...marking);
    part("reply-fault").textContent = fault;
    this.reply.setAttribute("aria-invalid", String(Boolean(fault)));
    // Translators: narrow buttons, to go on to the next question and to have an answer marked.
    this.check.textContent = marked ? _("Next") : _("Check");
    this.check.hidden = !marked && !this.typed;
    part("skip").hidden = marked;
    part("undo").hidden = !marked;
    for (const button of all(".answers button", HTMLButtonElement)) button.disabled = marked;
  }

  focus() {
    (this.typed ? this.reply : part("posed")).focus({ preventScroll: true });
    this.bringIntoView();
  }

  /** Scrolls no more than it must to show the question with its buttons, and with any open aid that fits. */
  bringIntoView() {
    const aid = all("#aid[open]", HTMLElement);
    for (const each of [...aid, one(".reply", HTMLElement), part("posed")]) each.scrollIntoView({ block: "nearest" });
  }

  /** @param {string} action @param {string} words */
  choice(action, words) {
    const button = make("button", { type: "button", class: "button quiet", value: action }, words);
    button.addEventListener("click", () => this.mark(action));
    return button;
  }

  /** A tap that marks or moves on may put anything under the finger: Check itself becomes Next. */
  ignoreDoubleTaps() {
    /** @type {MouseEvent | null} */
    let last = null;
    const listener = (/** @type {MouseEvent} */ tap) => {
      const soon = last && tap.timeStamp - last.timeStamp < DOUBLE_TAP.milliseconds;
      const near = last && Math.hypot(tap.clientX - last.clientX, tap.clientY - last.clientY) < DOUBLE_TAP.pixels;
      // A click that a key made has no detail.
      if (!tap.detail) return;
      if (soon && near && (this.undo || tap.target !== this.check)) {
        tap.preventDefault();
        tap.stopPropagation();
      } else last = /** @type {Element} */ (tap.target).closest("#check, #skip, #undo, #choices button") ? tap : null;
    };
    document.addEventListener("click", listener, { capture: true });
    this.element.addEventListener("keydown", (key) => {
      if (key.repeat && key.key === "Enter") key.preventDefault();
    });
  }
}

/** @param {string} id */
function part(id) {
  return one(`#${id}`, HTMLElement);
}
