// Opens groups. In a large sheet, all but the first hold their cards compressed.

import { byId, dots, groups, parsed } from "./sheet.js";

/** @type {Map<HTMLDetailsElement, Promise<void>>} */
const unpacked = new Map();

/**
 * @param {HTMLDetailsElement} group
 * @param {string} packed
 */
async function unpack(group, packed) {
  const bytes = Uint8Array.from(atob(packed), (c) => c.charCodeAt(0));
  const stream = new Blob([bytes]).stream().pipeThrough(new DecompressionStream("deflate"));
  const cards = await new Response(stream).text();
  if (!group.querySelector("div")) await parsed;
  /** @type {Element} */ (group.lastElementChild).innerHTML = cards;
  // A print marks the group as left out for as long as it has this attribute.
  delete group.dataset.cards;
  dispatchEvent(new Event("unpacked"));
}

/** @param {HTMLDetailsElement} group */
export async function openGroup(group) {
  group.open = true;
  if (group.dataset.cards && !unpacked.has(group)) unpacked.set(group, unpack(group, group.dataset.cards));
  await unpacked.get(group);
}

/** Opens one group at a time, so that the sheet can be used meanwhile. */
export async function openAllGroups() {
  const button = byId("unpack");
  const label = button.textContent;
  if (button.ariaDisabled) return;
  button.ariaDisabled = "true";
  await parsed;
  const all = groups();
  for (const [at, group] of all.entries()) {
    button.textContent = `Opening ${at + 1} of ${all.length}`;
    await openGroup(group);
  }
  button.textContent = label;
  button.ariaDisabled = null;
}

/**
 * The element that has this id, if there is one. Its group is opened if it is a card or a day.
 * @param {string} id
 * @returns {Promise<HTMLElement | null>}
 */
export async function reveal(id) {
  await parsed;
  const dot = dots().find(({ dataset }) => id === `p${dataset.card}` || id === `d${dataset.date}`);
  const group = dot && groups().find((group) => Number(dot.dataset.card) <= Number(group.dataset.last));
  if (group) await openGroup(group);
  return document.getElementById(id);
}
