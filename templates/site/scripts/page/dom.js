/** @typedef {Node | string} Content */

/**
 * An element. Strings become text, never markup.
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag @param {Record<string, string>} attributes @param {Content[]} content
 */
export function make(tag, attributes = {}, ...content) {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  element.append(...content);
  return element;
}

/**
 * @template {Element} Kind
 * @param {string} selector @param {new () => Kind} kind @param {ParentNode} within
 */
export function all(selector, kind, within = document) {
  return /** @type {Kind[]} */ ([...within.querySelectorAll(selector)].filter((found) => found instanceof kind));
}

/**
 * @template {Element} Kind
 * @param {string} selector @param {new () => Kind} kind @param {ParentNode} within
 */
export function one(selector, kind, within = document) {
  const [found] = all(selector, kind, within);
  if (!found) throw new Error(`The page's template lacks ${selector}.`);
  return found;
}

/** A paragraph for each sentence that is not empty. @param {string[]} sentences */
export function captions(...sentences) {
  return sentences.filter(Boolean).map((sentence) => make("p", { class: "caption" }, sentence));
}

/** Hands the reader a file. @param {string} name @param {string | Blob} content */
export function download(name, content) {
  const href = URL.createObjectURL(new Blob([content], { type: "application/octet-stream" }));
  make("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
