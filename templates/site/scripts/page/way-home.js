// A host shows the 404 page at any depth, and a site with no base_url does not know its own prefix. So it is sought.
import { one } from "./dom.js";

const home = one("#home", HTMLElement);
if ("onlineOnly" in document.body.dataset) {
  one("#trouble", HTMLElement).replaceChildren(one("#online-only", HTMLTemplateElement).content);
  document.title = one("h1", HTMLElement).textContent;
  addEventListener("online", () => location.reload());
}
if (home.hidden) {
  siteFolder().then((folder) => {
    one("a", HTMLAnchorElement, home).href = new URL("index.html", folder).href;
    home.hidden = false;
  });
}

/** The nearest folder above this address that holds the site, or else the host's top one. */
async function siteFolder() {
  let folder = new URL(".", location.href);
  if (folder.protocol === "file:") return folder;
  while (folder.pathname !== "/" && !(await holdsSite(folder))) folder = new URL("..", folder);
  return folder;
}

/** Some hosts send their 404 page as if it were found, so the answer is read too. @param {URL} folder */
function holdsSite(folder) {
  return fetch(new URL("manifest.webmanifest", folder))
    .then((answer) => answer.json())
    .then(
      (manifest) => "start_url" in manifest,
      () => false,
    );
}
