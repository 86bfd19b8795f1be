// A table that is cut off at a column's edge looks complete. So each one that scrolls says so, and fades at the cut.
import { _ } from "../language/gettext.js";
import { all, make } from "./dom.js";

const SCROLLERS = ".frame, .prose > table";

export function cueScrolling() {
  const cueAll = () => all(SCROLLERS, HTMLElement).forEach(cue);
  // The page changes size when the phone turns, the text grows, a part opens or a script adds a table.
  new ResizeObserver(() => requestAnimationFrame(cueAll)).observe(document.body);
  document.addEventListener("scroll", () => all(SCROLLERS, HTMLElement).forEach(follow), { capture: true });
  cueAll();
}

/** @param {HTMLElement} frame */
function cue(frame) {
  frame.classList.toggle("fits", (frame.firstElementChild?.clientWidth ?? 0) <= frame.clientWidth + 1);
  const words = cueWords(frame.scrollWidth > frame.clientWidth + 1, frame.scrollHeight > frame.clientHeight + 1);
  const shown = frame.previousElementSibling?.matches(".scrolls") ? frame.previousElementSibling : null;
  follow(frame);
  if (words === (shown?.textContent ?? "")) return;
  shown?.remove();
  if (words) frame.before(make("p", { class: "scrolls", "aria-hidden": "true" }, words));
}

/** @param {boolean} wide @param {boolean} long */
function cueWords(wide, long) {
  if (wide) return long ? _("Scroll for more columns → and rows ↓") : _("Scroll for more columns →");
  return long ? _("Scroll for more rows ↓") : "";
}

/** A frame that scrolls by itself holds its headings to its own top, which the page may have carried out of sight.
 * @param {HTMLElement} frame */
function follow(frame) {
  const { top, bottom } = frame.getBoundingClientRect();
  const cutOff = frame.scrollLeft + frame.clientWidth < frame.scrollWidth - 1;
  frame.classList.toggle("cut-off", cutOff);
  frame.querySelector("thead")?.style.setProperty("--out-of-sight", `${top < 0 && bottom > 0 ? -top - 1 : 0}px`);
}
