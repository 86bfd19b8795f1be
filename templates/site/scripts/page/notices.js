// What stands in place of an answer that cannot be given.

import { _ } from "../language/gettext.js";
import { NoFigure } from "../maths/table.js";
import { why } from "../views/reasons.js";
import { make } from "./dom.js";
import { Rebuilt, Unavailable } from "./figures.js";

/** @import { Form } from "./form.js" */

/** @param {unknown} error @param {() => void} retry */
export function failure(error, retry) {
  if (error instanceof NoFigure) return make("p", { class: "notice-box" }, why(error));
  if (!(error instanceof Unavailable)) {
    console.error(error);
    return make("p", { class: "notice-box" }, _("This could not be worked out."));
  }
  const again = make(
    "button",
    { type: "button", class: "button" },
    error instanceof Rebuilt ? _("Reload") : _("Try again"),
  );
  again.addEventListener("click", error instanceof Rebuilt ? () => location.reload() : retry);
  window.addEventListener("online", () => again.isConnected && again.click(), { once: true });
  return make("div", { class: "notice-box" }, make("p", {}, error.message), again);
}

export function provisional() {
  return make("p", { class: "notice-box" }, _("An estimate for now. A closer answer is being worked out…"));
}

/** The field at fault may be off the screen, so its message is repeated with a way to it. @param {Form} form */
export function withheld(form) {
  /** @param {string} name @param {string} words */
  const linkTo = (name, words) => {
    const link = make("a", { href: `#${name}-fault` }, words);
    link.addEventListener("click", (event) => {
      event.preventDefault();
      document.getElementById(`${name}-fault`)?.scrollIntoView({ block: "center" });
      form.controls(name)[0].focus({ preventScroll: true });
    });
    return link;
  };
  const faults = [...form.faults].map(([name, message]) =>
    make("p", {}, linkTo(name, label(form.controls(name)[0])), `: ${message}`),
  );
  const afresh = form.mangled.size ? [make("p", {}, make("a", { href: location.pathname }, _("Start afresh")))] : [];
  const [first] = form.faults.keys();
  return [
    // On a phone this stays in sight, where the verdict was.
    make("p", { class: "prompt" }, linkTo(first, _("No answer until this is put right."))),
    make("div", { class: "notice-box" }, ...faults, ...afresh),
  ];
}

/** Its label, after the name of any group of like fields that it is in. @param {HTMLInputElement | HTMLSelectElement} control */
function label(control) {
  const own = control.type === "radio" ? control.closest("fieldset")?.querySelector("legend") : control.labels?.[0];
  const group = control.closest("[data-group]")?.getAttribute("data-group");
  return [group, control.dataset.label ?? own?.textContent?.trim()].filter(Boolean).join(", ");
}
