// The twin of cubecards/language.py. The build finds each message by its text, so write it in place.

/** @typedef {Record<string, unknown>} Gaps */

/** @param {string} message @param {Gaps} gaps */
export function _(message, gaps = {}) {
  return filled(message, gaps);
}

/** The count fills the gap {n}. @param {string} one @param {string} many @param {number} n @param {Gaps} gaps */
export function ngettext(one, many, n, gaps = {}) {
  return filled(n === 1 ? one : many, { n, ...gaps });
}

/** @param {string} _context @param {string} message @param {Gaps} gaps */
export function pgettext(_context, message, gaps = {}) {
  return filled(message, gaps);
}

/** Marks a constant, which is translated where it is shown. @param {string} message */
export function N_(message) {
  return message;
}

/** @param {string} message @param {Gaps} gaps */
function filled(message, gaps) {
  const text = message.replace(/\{(\w+)\}/g, (_gap, name) => {
    if (!(name in gaps)) throw new Error(`The message "${message}" needs its ${name}.`);
    return String(gaps[name]);
  });
  return text.endsWith("..") && !message.endsWith("..") ? text.slice(0, -1) : text;
}
