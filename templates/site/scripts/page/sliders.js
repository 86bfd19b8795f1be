// A slider beside a field. Each follows the other.
import { all } from "./dom.js";

/** @import { Form } from "./form.js" */

/** In pixels: how far a finger moves before it is sliding or scrolling. */
const SLOP = 8;

/** @param {Form} form */
export function sliders(form) {
  for (const slider of all("input[data-slides]", HTMLInputElement, form.element)) {
    const name = slider.dataset.slides ?? "";
    const follow = () => {
      const typed = Number.parseFloat(form.text(name).replace(",", "."));
      slider.value = Number.isNaN(typed) ? slider.defaultValue : String(typed);
    };
    const maySlide = watchFinger(slider);
    slider.addEventListener("input", (event) => {
      event.stopPropagation();
      if (maySlide()) form.change(name, slider.value);
      else follow();
    });
    form.element.addEventListener("input", follow);
    follow();
  }
}

/** A browser moves the slider as a finger lands, before it knows that the finger means to scroll. @param {HTMLElement} slider */
function watchFinger(slider) {
  /** @type {{ x: number, y: number, sideways?: boolean } | null} */
  let finger = null;
  const passive = { passive: true };
  slider.addEventListener(
    "touchstart",
    ({ changedTouches: [touch] }) => {
      finger = { x: touch.screenX, y: touch.screenY };
    },
    passive,
  );
  slider.addEventListener(
    "touchmove",
    ({ changedTouches: [touch] }) => {
      if (!finger) return;
      const [across, down] = [Math.abs(touch.screenX - finger.x), Math.abs(touch.screenY - finger.y)];
      if (Math.max(across, down) > SLOP) finger.sideways ??= across > down;
    },
    passive,
  );
  for (const end of ["touchend", "touchcancel"]) {
    slider.addEventListener(end, () => {
      finger = null;
    });
  }
  return () => !finger || Boolean(finger.sideways);
}
