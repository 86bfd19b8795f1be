// A form whose state is in the address, and whose answer follows every change.
import { NoFigure } from "../maths/table.js";
import { Mistake, quoted } from "../words/typed.js";
import { all, make, one } from "./dom.js";
import { Unavailable } from "./figures.js";

/** @import { Content } from "./dom.js" */
/** @typedef {Record<string, Content[] | undefined>} Answer What goes in each element that has a data-slot. */

export class Form {
  constructor() {
    this.element = one("form.app", HTMLFormElement);
    this.defaults = this.state();
    this.turn = 0;
    this.mistaken = false;
    /** What was wrong with the address. It stays beside each field until that is changed. @type {Map<string, string>} */
    this.mangled = new Map();
    for (const [name, value] of new URLSearchParams(location.search)) this.restore(name, value);
  }

  /** @param {() => Answer | Promise<Answer>} answer */
  start(answer) {
    this.element.addEventListener("submit", (event) => event.preventDefault());
    this.element.addEventListener("input", ({ target }) => {
      this.mangled.delete(/** @type {HTMLInputElement} */ (target).name);
      this.show(answer);
      this.remember();
    });
    this.show(answer);
  }

  /** @param {string} name */
  controls(name) {
    const named = [...all("input", HTMLInputElement, this.element), ...all("select", HTMLSelectElement, this.element)];
    return named.filter((control) => control.name === name);
  }

  /** @param {string} name */
  text(name) {
    const controls = this.controls(name);
    const chosen = controls.find((control) => !isChoice(control) || control.checked);
    return chosen?.value.trim() ?? "";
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

  /** The field's value; or undefined, with a message beside it. @template T @param {string} name @param {(text: string) => T} reader */
  read(name, reader) {
    try {
      return reader(this.text(name));
    } catch (error) {
      if (!(error instanceof Mistake)) throw error;
      this.mistaken = true;
      this.object(name, error.message);
      return undefined;
    }
  }

  /** @param {string} name @param {string} message */
  object(name, message) {
    const place = document.getElementById(`${name}-fault`);
    if (place) place.textContent = message;
    for (const control of this.controls(name)) control.setAttribute("aria-invalid", "true");
  }

  state() {
    const controls = [...this.element.elements].map((control) => control.getAttribute("name") ?? "");
    return new Map(controls.filter(Boolean).map((name) => [name, this.text(name)]));
  }

  /** @param {string} name @param {string} value */
  restore(name, value) {
    const [first, ...others] = this.defaults.has(name) ? this.controls(name) : [];
    if (!first) return;
    let offered = [value.trim()];
    if (first instanceof HTMLSelectElement) offered = [...first.options].map((option) => option.value);
    else if (first.type === "checkbox") offered = [first.value, ""];
    else if (first.type === "radio") offered = [first, ...others].map((control) => control.value);
    const found = offered.find((option) => option.toLowerCase() === value.trim().toLowerCase());
    if (found === undefined) this.mangled.set(name, `The link asked for ${quoted(value)}. Choose from those here.`);
    else this.put(name, found);
  }

  /** A field marked data-kept is always named, so that a link outlives a change in its default. */
  remember() {
    const named = [...this.state()].filter(
      ([name, value]) => value !== this.defaults.get(name) || "kept" in this.controls(name)[0].dataset,
    );
    try {
      history.replaceState(null, "", `?${new URLSearchParams(named)}`);
    } catch {
      // Safari refuses after a hundred changes in quick succession. The next one catches up.
    }
  }

  /** @param {() => Answer | Promise<Answer>} answer */
  async show(answer) {
    const turn = ++this.turn;
    this.mistaken = false;
    for (const place of all(".fault", HTMLElement, this.element)) place.textContent = "";
    for (const control of this.element.elements) control.removeAttribute("aria-invalid");
    for (const [name, message] of this.mangled) this.object(name, message);
    this.element.setAttribute("aria-busy", "true");
    /** @type {Answer} */
    let parts;
    try {
      parts = await answer();
    } catch (error) {
      const told = error instanceof NoFigure || error instanceof Unavailable;
      if (!told) console.error(error);
      parts = { answer: [make("p", { class: "notice-box" }, told ? error.message : "This could not be worked out.")] };
    }
    if (turn !== this.turn) return;
    for (const slot of all("[data-slot]", HTMLElement, this.element)) {
      slot.replaceChildren(...(parts[slot.dataset.slot ?? ""] ?? []));
    }
    this.element.removeAttribute("aria-busy");
  }
}

/** @param {HTMLInputElement | HTMLSelectElement} control @returns {control is HTMLInputElement & { type: "radio" | "checkbox" }} */
function isChoice(control) {
  return control.type === "radio" || control.type === "checkbox";
}
