// The page of a score's working serves every match length, so the tab remembers the table that the reader came from.
import { _ } from "../language/gettext.js";
import { all } from "./dom.js";

const KEY = "cubecards-match";

export function linkBackToMatch() {
  try {
    const length = document.getElementById("equity")?.dataset.length;
    if (length) remember(length);
    else pointBack();
  } catch {
    // A browser that refuses storage leaves the links to the list of lengths.
  }
}

/** @param {string} length */
function remember(length) {
  sessionStorage.setItem(KEY, length);
  addEventListener("click", ({ target }) => {
    const grid = target instanceof Element && target.closest(".grid");
    if (grid) sessionStorage.setItem(KEY, `${length}#${grid.id}`);
  });
}

function pointBack() {
  const [remembered, grid] = (sessionStorage.getItem(KEY) ?? "").split("#");
  // A new tab remembers nothing, but knows what opened it.
  const length = document.referrer.match(/\/match\/(\d+)\/[^/]*$/)?.[1] ?? remembered;
  const match = all("#matches + .lengths a", HTMLAnchorElement).find((link) =>
    link.href.endsWith(`/${length}/index.html`),
  );
  if (!match) return;
  for (const link of all("a[href='#matches']", HTMLAnchorElement)) {
    link.href = grid && length === remembered ? `${match.href}#${grid}` : match.href;
    link.textContent = _("Back to the match to {length}", { length });
  }
}
