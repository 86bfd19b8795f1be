// Post-Crawford holds for one leader in one match. The next player to come 1-away has a Crawford game.
import { sum } from "../maths/checkers.js";

/** @import { Form } from "./form.js" */

const FIELDS = ["length", "you", "opponent"];

/** @param {Form} form */
export function phaseForOneMatch(form) {
  let before = standing(form);
  /** The post-Crawford score that was left by one step, which may have been a slip of the thumb. */
  let slipped = "";
  const changed = () => {
    const now = standing(form);
    if (!now || !before) return;
    const back = slipped === String(now.figures);
    slipped = "";
    if (back) form.put("phase", "post");
    if (back || now.match === before.match) return;
    const steps = sum(before.figures.map((figure, place) => Math.abs(figure - now.figures[place])));
    if (steps === 1 && form.text("phase") === "post") slipped = String(before.figures);
    form.forget("phase");
  };
  for (const name of FIELDS) form.controls(name)[0].addEventListener("input", changed);
  // On the document, so that it runs after anything else that sets the score.
  document.addEventListener("input", () => {
    before = standing(form) ?? before;
  });
}

/** Undefined where there is no telling: at double match point, or in the middle of typing. @param {Form} form */
function standing(form) {
  if (!FIELDS.every((name) => /^\d+$/.test(form.text(name)))) return undefined;
  const figures = FIELDS.map((name) => Number(form.text(name)));
  const [length, ...won] = figures;
  const oneAway = won.map((points) => points === length - 1);
  return Math.max(...won) >= length || oneAway.every(Boolean) ? undefined : { figures, match: `${length} ${oneAway}` };
}
