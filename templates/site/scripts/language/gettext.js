// The twin of cubecards/language.py. The build finds each message by its text, so write it in place, in quotes.

/** @typedef {Record<string, unknown>} Gaps */

const PLURAL_PERIOD = 100;

/** @param {string} message @param {Gaps} gaps */
export function _(message, gaps = {}) {
  return filled(forms(message)?.[0] ?? message, gaps);
}

/** The count fills the gap {n}. @param {string} one @param {string} many @param {number} n @param {Gaps} gaps */
export function ngettext(one, many, n, gaps = {}) {
  const [found, size] = [forms(`${one}\0${many}`), Math.abs(n)];
  const form = Number(LANGUAGE.plurals[size < PLURAL_PERIOD ? size : PLURAL_PERIOD + (size % PLURAL_PERIOD)]);
  return filled(found ? (found[form] ?? found[0]) : n === 1 ? one : many, { n, ...gaps });
}

/** @param {string} context @param {string} message @param {Gaps} gaps */
export function pgettext(context, message, gaps = {}) {
  return filled(forms(`${context}\u0004${message}`)?.[0] ?? message, gaps);
}

/** Marks a constant, which is translated where it is shown. @param {string} message */
export function N_(message) {
  return message;
}

/** @param {string} key */
function forms(key) {
  return Array.isArray(LANGUAGE.messages[key]) ? LANGUAGE.messages[key] : undefined;
}

/** @param {string} wording @param {Gaps} gaps */
function filled(wording, gaps) {
  const text = wording.replace(/\{(\w+)\}/g, (_gap, name) => {
    if (!(name in gaps)) throw new Error(`The message "${wording}" needs its ${name}.`);
    return String(gaps[name]);
  });
  return text.endsWith("..") && !wording.endsWith("..") ? text.slice(0, -1) : text;
}
