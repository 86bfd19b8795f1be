// Serves one whole build from the device. A new build takes over only once every file of it has arrived intact.
const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const SCOPE = worker.registration.scope;
// Two clubs can share a host, and with it the list of caches.
const OURS = `cubecards ${SCOPE} `;
const CACHE = OURS + BUILD.stamp;
const AT_ONCE = 6;

worker.addEventListener("install", (event) => event.waitUntil(keepAll().then(() => worker.skipWaiting())));
worker.addEventListener("activate", (event) => event.waitUntil(dropOthers().then(() => worker.clients.claim())));
worker.addEventListener("fetch", (event) => {
  const url = new URL(event.request.url);
  if (event.request.method !== "GET" || !url.href.startsWith(SCOPE)) return;
  const path = decoded(url.pathname.slice(new URL(SCOPE).pathname.length)).replace(/(^|\/)$/, "$1index.html");
  if (isBuilt(path)) event.respondWith(kept(path));
  else if (isBuilt(`${path}/index.html`))
    event.respondWith(Response.redirect(`${url.origin}${url.pathname}/${url.search}`));
  else if (event.request.mode === "navigate") event.respondWith(fetch(event.request).catch(() => missing(path)));
});

async function keepAll() {
  const waiting = Object.keys(BUILD.files);
  const work = async () => {
    for (let path = waiting.pop(); path; path = waiting.pop()) await keep(path);
  };
  await Promise.all(Array.from({ length: AT_ONCE }, work));
}

/** From an older build's cache if the file has not changed. @param {string} path */
async function keep(path) {
  const key = address(path);
  // The browser's own cache would hold on to a wrong file from a half-published build.
  const fresh = () => fetch(key, { integrity: `sha256-${BUILD.files[path]}`, cache: "no-store" });
  const found = (await caches.match(key)) ?? (await fresh());
  if (!found.ok) throw new Error(`${path} is not on the host.`);
  // Made anew, since a page may not be answered with a response that was redirected.
  const response = new Response(await found.blob(), {
    headers: { "Content-Type": found.headers.get("Content-Type") ?? "" },
  });
  await (await caches.open(CACHE)).put(key, response.clone());
  return response;
}

/** A browser that is short of space may have dropped the file. @param {string} path */
async function kept(path) {
  return (await caches.match(address(path))) ?? keep(path).catch(() => fetch(address(path)));
}

async function dropOthers() {
  const stale = (await caches.keys()).filter((name) => name.startsWith(OURS) && name !== CACHE);
  await Promise.all(stale.map((name) => caches.delete(name)));
}

/** The page for a wrong address has other words for a file that is only on the host. @param {string} path */
async function missing(path) {
  const page = await kept("404.html");
  if (!BUILD.onlineOnly.includes(path)) return new Response(page.body, { status: 404, headers: page.headers });
  const marked = (await page.text()).replace("<body", "<body data-online-only");
  return new Response(marked, { status: 503, headers: page.headers });
}

/** It names the contents, so no cache on the way can answer with another build's file. @param {string} path */
function address(path) {
  return `${SCOPE}${path.split("/").map(encodeURIComponent).join("/")}?${encodeURIComponent(BUILD.files[path])}`;
}

/** @param {string} path */
function isBuilt(path) {
  return Object.hasOwn(BUILD.files, path);
}

/** @param {string} path */
function decoded(path) {
  try {
    return decodeURIComponent(path);
  } catch {
    return path;
  }
}
