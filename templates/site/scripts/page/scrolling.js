// A table that is cut off at a column's edge looks complete. So each one that scrolls says so, and fades at the cut.
import { all, make } from "./dom.js";

const SCROLLERS = ".frame, .prose > table";

export function cueScrolling() {
  const cueAll = () => all(SCROLLERS, HTMLElement).forEach(cue);
  // The page changes size when the phone turns, the text grows, a part opens or a script adds a table.
  new ResizeObserver(() => requestAnimationFrame(cueAll)).observe(document.body);
  document.addEventListener("scroll", () => all(SCROLLERS, HTMLElement).forEach(fade), { capture: true });
  cueAll();
}

/** @param {HTMLElement} frame */
function cue(frame) {
  const more = [
    ...(frame.scrollWidth > frame.clientWidth + 1 ? ["columns →"] : []),
    ...(frame.scrollHeight > frame.clientHeight + 1 ? ["rows ↓"] : []),
  ];
  const words = more.length ? `Scroll for more ${more.join(" and ")}` : "";
  const shown = frame.previousElementSibling?.matches(".scrolls") ? frame.previousElementSibling : null;
  fade(frame);
  if (words === (shown?.textContent ?? "")) return;
  shown?.remove();
  if (words) frame.before(make("p", { class: "scrolls", "aria-hidden": "true" }, words));
}

/** @param {HTMLElement} frame */
function fade(frame) {
  frame.classList.toggle("cut-off", frame.scrollLeft + frame.clientWidth < frame.scrollWidth - 1);
}
