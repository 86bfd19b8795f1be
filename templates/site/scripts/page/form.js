// A form whose address holds what the reader chose, and whose answer follows every change.
import { Mistake, quoted } from "../formats/typed.js";
import { _ } from "../language/gettext.js";
import { all, one } from "./dom.js";
import { failure, provisional, withheld } from "./notices.js";

/** @import { Content } from "./dom.js" */
/** @typedef {Record<string, Content[] | undefined>} Answer What goes in each element that has a data-slot. */
/** @typedef {(rough: boolean) => Answer | Promise<Answer>} Answering A rough answer does no long sum. */
/** @typedef {HTMLInputElement | HTMLSelectElement} Control */

/** In milliseconds: how long a sum runs without a pause, and without a rough answer in its place. */
const [SLICE, PATIENCE] = [40, 400];

export class Form {
  constructor() {
    this.element = one("form.app", HTMLFormElement);
    /** The fields that the reader or the link set, even to their defaults. @type {Set<string>} */
    this.chosen = new Set();
    /** What the link gave a field that cannot hold it, until the reader changes that field. @type {Map<string, string>} */
    this.mangled = new Map();
    /** The reader's own value for each field that shows another for now. @type {Map<string, string>} */
    this.setAside = new Map();
    /** The message beside each field. @type {Map<string, string>} */
    this.faults = new Map();
    this.turn = 0;
    /** What a long sum calls, once, when it keeps the reader waiting. @type {(() => void) | undefined} */
    this.whenLate = undefined;
    const named = all("[name]", HTMLElement, this.element).map((control) => control.getAttribute("name") ?? "");
    /** @type {Map<string, string>} */
    this.defaults = new Map(named.map((name) => [name, this.text(name)]));
    for (const [name, value] of new URLSearchParams(location.search)) this.restore(name, value);
  }

  /** While a field has a message, the form shows no answer. */
  get mistaken() {
    return this.faults.size > 0;
  }

  /** @param {Answering} answer */
  start(answer) {
    this.element.addEventListener("submit", (event) => event.preventDefault());
    this.element.addEventListener("input", ({ target }) => {
      const { name } = /** @type {Control} */ (target);
      this.mangled.delete(name);
      this.chosen.add(name);
      this.show(answer);
      this.remember();
    });
    this.show(answer);
    keepInSight(this.element);
  }

  /** @param {string} name */
  controls(name) {
    return /** @type {Control[]} */ ([...this.element.querySelectorAll(`[name="${name}"]`)]);
  }

  /** A mangled field reads as its default, so that the page can still lay itself out. @param {string} name @returns {string} */
  text(name) {
    if (this.mangled.has(name)) return this.defaults.get(name) ?? "";
    const controls = this.controls(name);
    const chosen = controls.find((control) => !isChoice(control) || control.checked);
    // A switch with data-off says so in the address too, since the club's default may be on.
    return chosen?.value.trim() ?? controls[0]?.dataset.off ?? "";
  }

  /** Puts a value in a field, unannounced. @param {string} name @param {string} value */
  put(name, value) {
    for (const control of this.controls(name)) {
      if (isChoice(control)) control.checked = control.value === value;
      else control.value = value;
    }
  }

  /** Changes a field as the reader would. @param {string} name @param {string} value */
  change(name, value) {
    this.put(name, value);
    this.controls(name)[0].dispatchEvent(new Event("input", { bubbles: true }));
  }

  /** Takes a field back to its default and out of the address, unannounced. @param {string} name */
  forget(name) {
    this.chosen.delete(name);
    this.mangled.delete(name);
    this.put(name, this.defaults.get(name) ?? "");
  }

  /** Shows a value that another field dictates; with none, gives the reader's own back. @param {string} name @param {string} [value] */
  dictate(name, value) {
    if (this.mangled.has(name)) return;
    const own = this.setAside.get(name) ?? this.text(name);
    if (value === undefined) this.setAside.delete(name);
    else this.setAside.set(name, own);
    this.put(name, value ?? own);
    for (const control of this.controls(name)) control.disabled = value !== undefined;
  }

  /** The field's value; or undefined, with a message beside it. @template T @param {string} name @param {(text: string) => T} reader */
  read(name, reader) {
    try {
      return reader(this.text(name));
    } catch (error) {
      if (!(error instanceof Mistake)) throw error;
      this.object(name, error.message);
      return undefined;
    }
  }

  /** @param {string} name @param {string} message */
  object(name, message) {
    this.faults.set(name, message);
    const place = document.getElementById(`${name}-fault`);
    if (place) place.textContent = message;
    place?.closest("details")?.setAttribute("open", "");
    for (const control of this.controls(name)) control.setAttribute("aria-invalid", "true");
  }

  /** Takes back the message beside a field. @param {string} name */
  withdraw(name) {
    this.faults.delete(name);
    document.getElementById(`${name}-fault`)?.replaceChildren();
    for (const control of this.controls(name)) control.removeAttribute("aria-invalid");
  }

  /** For a long sum to await at each step: it lets the page respond, and ends the sum if the question has changed. */
  pause() {
    const { turn } = this;
    const began = performance.now();
    let since = began;
    return () => {
      if (performance.now() - since < SLICE) return undefined;
      if (performance.now() - began > PATIENCE && turn === this.turn) this.whenLate?.();
      return new Promise((goOn) => setTimeout(() => turn === this.turn && goOn(undefined))).then(() => {
        since = performance.now();
      });
    };
  }

  /** @param {string} name @param {string} value */
  restore(name, value) {
    if (!this.defaults.has(name)) return;
    const controls = this.controls(name);
    const [first] = controls;
    let offered = [value.trim()];
    if (first instanceof HTMLSelectElement) offered = [...first.options].map((option) => option.value);
    else if (isChoice(first)) offered = controls.map((control) => control.value);
    // A question may still have been open when the link was made.
    if (first.type === "checkbox" || first.closest("[data-asked]")) offered.push(first.dataset.off ?? "");
    const found = offered.find((option) => option.toLowerCase() === value.trim().toLowerCase());
    this.chosen.add(name);
    // A mangled choice is left blank, so that choosing its default is a change too.
    this.put(name, found ?? "");
    if (found === undefined) this.mangled.set(name, value);
  }

  /** A default that nobody chose stays out, so that the address follows a change in it. */
  remember() {
    const query = new URLSearchParams();
    for (const [name, usual] of this.defaults) {
      const value = this.mangled.get(name) ?? this.setAside.get(name) ?? this.text(name);
      if (value !== usual || (value && this.chosen.has(name))) query.set(name, value);
    }
    try {
      history.replaceState(null, "", `?${query}`);
    } catch {
      // Safari refuses after a hundred changes in quick succession. The next one catches up.
    }
  }

  /** @param {Answering} answer */
  async show(answer) {
    const turn = ++this.turn;
    for (const name of this.faults.keys()) this.withdraw(name);
    for (const [name, value] of this.mangled) {
      this.object(name, _("The link asked for {value}. Choose from those here.", { value: quoted(value) }));
    }
    this.element.setAttribute("aria-busy", "true");
    this.element.querySelector("[data-slot=answer]")?.setAttribute("data-waiting", _("Working it out…"));
    this.element.classList.remove("rough");
    this.whenLate = () => this.showRough(answer);
    /** @type {Answer} */
    let parts;
    try {
      parts = await answer(false);
    } catch (error) {
      parts = { answer: [failure(error, () => this.show(answer))] };
    }
    if (turn !== this.turn) return;
    this.fill(this.mistaken ? { answer: withheld(this) } : parts);
    this.element.removeAttribute("aria-busy");
  }

  /** @param {Answering} answer */
  async showRough(answer) {
    const { turn } = this;
    this.whenLate = undefined;
    const parts = await answer(true);
    if (turn !== this.turn || !this.element.hasAttribute("aria-busy")) return;
    this.fill({ ...parts, answer: [provisional(), ...(parts.answer ?? [])] });
    this.element.classList.add("rough");
  }

  /** @param {Answer} parts */
  fill(parts) {
    for (const slot of all("[data-slot]", HTMLElement, this.element)) {
      slot.replaceChildren(...(parts[slot.dataset.slot ?? ""] ?? []));
    }
  }
}

/** The verdict sticks to the foot of the screen: above a phone's keyboard, and below the field in use. @param {HTMLElement} form */
function keepInSight(form) {
  form.addEventListener("input", ({ target, isTrusted }) => {
    if (isTrusted && target instanceof HTMLInputElement && target.inputMode)
      target.scrollIntoView({ block: "nearest" });
  });
  const view = window.visualViewport;
  if (!view) return;
  const measure = () => {
    const covered = view.scale > 1.01 ? 0 : Math.max(0, innerHeight - view.height - view.offsetTop);
    form.style.setProperty("--keyboard", `${Math.round(covered)}px`);
  };
  for (const change of ["resize", "scroll"]) view.addEventListener(change, measure);
}

/** @param {Control} control @returns {control is HTMLInputElement & { type: "radio" | "checkbox" }} */
function isChoice(control) {
  return control.type === "radio" || control.type === "checkbox";
}
