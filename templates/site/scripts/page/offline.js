// Keeps a hosted site on the device, and moves every open page to a new build at once.
import { make } from "./dom.js";
import { ROOT } from "./root.js";

export async function keepOffline() {
  if (!location.protocol.startsWith("http")) return;
  // Not in the markup, since a browser refuses a manifest on disk with an error.
  document.head.append(make("link", { rel: "manifest", href: new URL("manifest.webmanifest", ROOT).href }));
  const workers = navigator.serviceWorker;
  if (!workers) return;

  let kept = Boolean(workers.controller);
  workers.addEventListener("controllerchange", () => {
    if (kept) location.reload();
    kept = true;
  });
  // Offline, or where storage is barred, there is nothing to keep up to date.
  const registration = await workers.register(new URL("sw.js", ROOT), { updateViaCache: "none" }).catch(() => null);
  if (!registration) return;

  const notice = make("p", { class: "updating", role: "status" }, "Newer figures are on their way…");
  const announce = () => {
    if (!kept || !registration.installing) return;
    document.querySelector("main")?.append(notice);
    registration.installing.addEventListener("statechange", () => notice.remove());
  };
  // A page on the home screen can stay open for weeks.
  const look = () => document.hidden || registration.update().catch(() => null);
  registration.addEventListener("updatefound", announce);
  document.addEventListener("visibilitychange", look);
  addEventListener("online", look);
  announce();
  if (kept) look();
}
