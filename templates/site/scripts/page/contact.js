// A position with contact needs an engine, and the site has none. These are the ways on from there.
import { _ } from "../language/gettext.js";
import { all, make, one } from "./dom.js";

/** @import { Pasted, Position } from "../formats/position-id.js" */
/** @import { Form } from "./form.js" */

const AT_A_SCORE = ["play", "length", "you", "opponent", "phase", "table"];
const FOR_MONEY = ["play", "jacoby", "beavers"];
const HIGHEST_TURNED = 32;

/** The calculators that take estimates, with the cube and the score filled in. @param {Form} form @param {Position} position */
export function offerEstimates(form, { cube, score, dice, offer }) {
  one("#before-turn", HTMLElement).hidden = !(dice || offer);
  const shared = ["cube", ...(score ? AT_A_SCORE : FOR_MONEY)];
  /** @type {Record<string, string[]>} */
  const carried = { double: shared, settle: [...shared, "owner", ...(score ? [] : ["limit", "stake"])] };
  for (const link of all("#contact a[data-carries]", HTMLAnchorElement)) {
    const to = link.dataset.carries ?? "";
    const query = new URLSearchParams(to === "settle" ? { kind: "estimates" } : {});
    for (const name of carried[to]) if (form.text(name) || name === "owner") query.set(name, form.text(name));
    link.search = String(query);
    // The cube calculator knows a cube that is centred on 1, or yours above it.
    const turnable = cube.owner === (cube.value > 1 ? "me" : "centre") && cube.value <= HIGHEST_TURNED;
    link.hidden = to === "double" && !turnable;
  }
}

/** @param {string[]} commands What answers for the pasted ID. There are none for checkers that were tapped in. */
export function offerCommands(commands) {
  one("#by-command", HTMLElement).hidden = !commands.length;
  one("#commands", HTMLElement).replaceChildren(...commands.map(copyable));
}

/** @param {Pasted} position */
export function commandsFor({ id, cube, offer, score }) {
  const decided = cube.owner === "opponent" || score?.crawford ? [] : [offer === "double" ? "cube" : "double"];
  return [...decided, "settle"].map((command) => `cubecards ${command} --position ${id}`);
}

/** @param {string} command */
function copyable(command) {
  const text = make("code", {}, command);
  const copy = make("button", { type: "button", class: "button quiet" }, _("Copy"));
  copy.addEventListener("click", async () => {
    // Where the browser keeps its clipboard to itself, the reader copies the selection.
    getSelection()?.selectAllChildren(text);
    const copied = await navigator.clipboard?.writeText(command).then(
      () => true,
      () => false,
    );
    if (copied) copy.textContent = _("Copied");
  });
  return make("div", { class: "command" }, text, copy);
}
