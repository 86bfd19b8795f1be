/** The site's top folder. Every script is two folders below it. */
export const ROOT = new URL("../../", /** @type {HTMLScriptElement} */ (document.currentScript).src);
