// What the build wrote for this page: its settings, and files of figures that load when they are needed.
import { _ } from "../language/gettext.js";
import { make, one } from "./dom.js";
import { ROOT } from "./root.js";

/** @import { HouseRules } from "../maths/decision.js" */
/** @import { Constants, CountConstants } from "../maths/window.js" */

/** @type {{ stamps: Record<string, string>, currency: string, rules: HouseRules, liveShare: string, model: Constants, count: CountConstants }} */
export const given = JSON.parse(one("#given", HTMLScriptElement).text);

/** A file of figures could not be had; the message says what to do. */
export class Unavailable extends Error {}
/** Only a newer page can use the file. */
export class Rebuilt extends Unavailable {}

// A request on a weak signal can hang for minutes.
const PATIENCE = 20_000;

/** @type {Map<string, Promise<any>>} */
const asked = new Map();

/** @param {string} name */
export function figures(name) {
  const loading = asked.get(name) ?? load(name);
  asked.set(name, loading);
  loading.catch(() => asked.delete(name));
  return loading;
}

/** By a script element, since a page that is opened from disk may not fetch. @param {string} name */
function load(name) {
  const stamp = given.stamps[name];
  const script = make("script", { src: new URL(`assets/figures/${name}.js?${stamp}`, ROOT).href });
  return new Promise((resolve, reject) => {
    const fail = () => reject(new Unavailable(_("The figures did not load. Check your connection, and try again.")));
    setTimeout(fail, PATIENCE);
    script.onerror = fail;
    script.onload = () => {
      const written = Reflect.get(script, "written");
      // A network's sign-in page, say, came in its place.
      if (!written) fail();
      else if (written.stamp === stamp) resolve(written.figures);
      else reject(new Rebuilt(_("The site has been rebuilt since this page was opened. Reload the page.")));
    };
    document.head.append(script);
  });
}
