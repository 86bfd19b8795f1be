// Keeps a hosted site on the device, says how that stands, and moves every open page to a new build at once.
import { _ } from "../language/gettext.js";
import { download, make } from "./dom.js";
import { ROOT } from "./root.js";

const STANDINGS = {
  unknown: "",
  saving: _("Saving this site for offline use…"),
  ready: _("Ready for offline use."),
  waiting: _("Not yet saved for offline use. It will be, when the network is back."),
};
const NEWER = _("Newer figures are on their way…");
const [FIRST_WAIT, LONGEST_WAIT, A_GLANCE] = [1000, 30_000, 4000];

const workers = navigator.serviceWorker;
/** The footer always says how it stands. A change that matters is also shown for a moment, wherever the reader is. */
const standing = make("p", { class: "offline" });
const news = make("p", { class: "news", role: "status" });
let kept = Boolean(workers?.controller);
/** @type {keyof STANDINGS} */
let state = "unknown";
let wait = FIRST_WAIT;
let retry = 0;

export function keepOffline() {
  if (!location.protocol.startsWith("http")) return;
  // Not in the markup, since a browser refuses a manifest on disk with an error.
  document.head.append(make("link", { rel: "manifest", href: new URL("manifest.webmanifest", ROOT).href }));
  if (!workers) return;

  document.querySelector("footer")?.append(standing, news);
  if (kept) stand("ready");
  workers.addEventListener("controllerchange", () => (kept ? location.reload() : firstKept()));
  // A page on the home screen can stay open for weeks.
  document.addEventListener("visibilitychange", () => document.hidden || look());
  addEventListener("online", look);
  document.addEventListener("click", saveFromDevice);
  look();
}

/** A browser takes a download straight to the network, past the saved copy. @param {MouseEvent} click */
async function saveFromDevice(click) {
  const link = /** @type {Element} */ (click.target).closest("a[download]");
  if (!(link instanceof HTMLAnchorElement && link.href.startsWith(ROOT.href) && workers.controller)) return;
  click.preventDefault();
  const file = await fetch(link.href).catch(() => undefined);
  const name = link.download || decodeURIComponent(link.pathname.replace(/.*\//, ""));
  if (file?.ok) download(name, await file.blob());
  else announce(_("This file needs a connection."));
}

/** Saves the site, or looks for a newer build of it. */
async function look() {
  clearTimeout(retry);
  try {
    const registration = await workers.register(new URL("sw.js", ROOT), { updateViaCache: "none" });
    if (!registration) return;
    // A reload that bypasses the worker leaves the site saved.
    if (registration.active) stand("ready");
    registration.onupdatefound = () => follow(registration);
    if (registration.installing) follow(registration);
    else await registration.update();
  } catch (error) {
    // The network's failures are TypeErrors. Any other means that storage is barred, and waiting will not help.
    if (error instanceof TypeError) tryAgain();
  }
}

/** @param {ServiceWorkerRegistration} registration */
function follow({ installing, active }) {
  if (!installing) return;
  if (active) news.textContent = NEWER;
  else if (state === "unknown") stand("saving");
  installing.onstatechange = () => {
    if (active) news.textContent = "";
    if (installing.state === "redundant" && !active) tryAgain();
    if (installing.state !== "activated") return;
    installing.onstatechange = null;
    // The worker of `cubecards serve` keeps nothing, and takes no page.
    if (!workers.controller) stand("unknown");
  };
}

/** A weak signal comes and goes with no "online" event. The files that did arrive are not fetched again. */
function tryAgain() {
  if (state === "ready") return;
  stand("waiting");
  clearTimeout(retry);
  retry = setTimeout(look, wait);
  wait = Math.min(2 * wait, LONGEST_WAIT);
}

/** @param {keyof STANDINGS} now */
function stand(now) {
  state = now;
  standing.textContent = STANDINGS[now];
}

function firstKept() {
  kept = true;
  stand("ready");
  announce(STANDINGS.ready);
}

/** @param {string} words */
function announce(words) {
  news.textContent = words;
  setTimeout(() => news.replaceChildren(), A_GLANCE);
}
