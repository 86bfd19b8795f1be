// The cube and the stake, as the settlement tools ask for them.
import { currencySign, readStake } from "../formats/typed.js";
import { _ } from "../language/gettext.js";
import { make } from "./dom.js";
import { given } from "./figures.js";

/** @import { Cube } from "../maths/decision.js" */
/** @import { Ratio } from "../maths/ratio.js" */
/** @import { Form } from "./form.js" */
/** @typedef {{ stake: Ratio | null, currency: string }} Stake */
/** @typedef {Stake & { cube: Cube }} Terms */

/**
 * A cube that the reader raises from 1 is seldom still centred, so its owner becomes an open question.
 * A link that names no owner means a centred cube.
 * @param {Form} form
 */
export function askOwnerOnRaise(form, cube = "cube", owner = "owner") {
  const [control] = form.controls(cube);
  let before = form.text(cube);
  // This runs after the listener below, and after any script that sets the cube.
  document.addEventListener("input", () => {
    before = control.value || "1";
  });
  control.addEventListener("input", () => {
    // If the page dictates an owner, it will do so again.
    form.dictate(owner);
    if (before === "1" && form.text(owner) === "centre") form.put(owner, "");
    if (control.value === "1" && !form.text(owner)) form.forget(owner);
  });
}

/** @param {Form} form @returns {Terms} The owner is empty while that question is open. */
export function readTerms(form) {
  return { cube: { value: Number(form.text("cube")), owner: form.text("owner") }, ...readPay(form) };
}

/** @param {Form} form @returns {Stake} */
export function readPay(form) {
  const stake = form.read("stake", readStake) ?? null;
  return { stake, currency: currencySign(form.text("stake")) || given.currency };
}

/** @param {Cube} cube */
export function whoOwns({ value }) {
  return {
    answer: [
      make("p", { class: "headline" }, _("Who owns the cube on {cube}?", { cube: value })),
      make("p", {}, _("It changes the value.")),
    ],
  };
}
