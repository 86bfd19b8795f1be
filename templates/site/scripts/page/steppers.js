import { all, one } from "./dom.js";

/** @import { Form } from "./form.js" */

/**
 * Makes the buttons beside a number step it.
 * @param {Form} form @param {string} name @param {() => [number, number]} range
 */
export function stepper(form, name, range) {
  const field = one(`input[name="${name}"]`, HTMLInputElement, form.element);
  field.addEventListener("focus", () => field.select());
  /** @param {number} by */
  const step = (by) => {
    const [least, most] = range();
    const value = Math.max(least, Math.min(most, (Number.parseInt(field.value, 10) || 0) + by));
    form.change(name, String(value));
  };
  for (const button of all(`button[data-steps="${name}"]`, HTMLButtonElement, form.element)) {
    button.addEventListener("click", () => step(Number(button.value)));
  }
  field.addEventListener("keydown", (event) => {
    const by = { ArrowUp: 1, ArrowDown: -1 }[event.key];
    if (!by) return;
    event.preventDefault();
    step(by);
  });
}
