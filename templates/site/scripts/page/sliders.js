// A slider beside a field. Each follows the other.
import { all } from "./dom.js";

/** @import { Form } from "./form.js" */

/** In pixels: how far a finger moves before it is sliding or scrolling. */
const SLOP = 8;
/** In milliseconds: a finger that lands so soon after the page moved is stopping it. */
const STILL = 150;

let scrolledAt = -STILL;
addEventListener("scroll", ({ timeStamp }) => {
  scrolledAt = timeStamp;
});

/** @param {Form} form */
export function sliders(form) {
  for (const slider of all("input[data-slides]", HTMLInputElement, form.element)) {
    const name = slider.dataset.slides ?? "";
    const follow = () => {
      const typed = Number.parseFloat(form.text(name).replace(",", "."));
      slider.value = Number.isNaN(typed) ? slider.defaultValue : String(typed);
    };
    let touched = "";
    const maySlide = watchFinger(slider, () => {
      if (touched) form.change(name, touched);
    });
    slider.addEventListener("input", (event) => {
      event.stopPropagation();
      touched = maySlide() ? "" : slider.value;
      if (touched) follow();
      else form.change(name, slider.value);
    });
    slider.addEventListener("pointerdown", () => {
      touched = "";
    });
    form.element.addEventListener("input", follow);
    follow();
  }
}

/** A browser moves the slider as a finger lands, before it knows that the finger means to scroll. @param {HTMLElement} slider @param {() => void} tapped */
function watchFinger(slider, tapped) {
  /** @type {{ x: number, y: number, still: boolean, sideways?: boolean } | null} */
  let finger = null;
  const passive = { passive: true };
  slider.addEventListener(
    "touchstart",
    ({ changedTouches: [touch], timeStamp }) => {
      finger = { x: touch.screenX, y: touch.screenY, still: timeStamp - scrolledAt > STILL };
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
      if (end === "touchend" && finger?.still && finger.sideways === undefined) tapped();
      finger = null;
    });
  }
  return () => !finger || Boolean(finger.sideways);
}
