// The page's elements, data and words.

/** @param {string} id */
export const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/**
 * @param {string} selector
 * @param {ParentNode} within
 */
export const allOf = (selector, within = document) => [
  .../** @type {NodeListOf<HTMLElement>} */ (within.querySelectorAll(selector)),
];

/** @param {string} id */
export const dataOf = (id) => JSON.parse(byId(id).textContent ?? "null");

/** @type {Record<string, string>} */
const words = dataOf("words");

/**
 * A text in the book's language, with its blanks filled in.
 * @param {string} key
 * @param {Record<string, string | number>} blanks
 */
export const say = (key, blanks = {}) => words[key].replace(/\{(\w+)\}/g, (blank, name) => `${blanks[name] ?? blank}`);

/**
 * The solution and the hints. A prize puzzle has none.
 * @returns {Promise<Key | null>}
 */
export async function unpackKey() {
  const packed = dataOf("key");
  if (packed === null) return null;
  const bytes = Uint8Array.from(atob(packed), (character) => character.charCodeAt(0));
  return new Response(new Blob([bytes]).stream().pipeThrough(new DecompressionStream("deflate"))).json();
}
