// Remembers which puzzles are ticked for rejection, and writes the line for the recipe.

import { byId, dots } from "./sheet.js";

// Ticks are kept by fingerprint, since a rebuilt sheet has other puzzles in the same places.
const STORED = "bookgen-reject-";
/** @type {Set<string>} */
let ticked = new Set();
/**
 * The ticks that were just cleared, which the same button brings back.
 * @type {string[]}
 */
let cleared = [];

/**
 * Where the browser allows no storage, ticks last until the page is left.
 * @param {(storage: Storage) => void} use
 */
function withStorage(use) {
  try {
    use(localStorage);
  } catch (refusal) {
    console.warn(refusal);
  }
}

/**
 * @param {string[]} prefixes
 * @param {boolean} isTicked
 */
function storeTicks(prefixes, isTicked) {
  for (const prefix of prefixes) ticked[isTicked ? "add" : "delete"](prefix);
  withStorage((storage) => {
    for (const prefix of prefixes) {
      if (isTicked) storage.setItem(STORED + prefix, "");
      else storage.removeItem(STORED + prefix);
    }
  });
}

const replacedPuzzles = () => byId("rejects").dataset.rejected?.match(/\w+/g) ?? [];

/** Other sheets may share the storage, so only the puzzles of this one count. */
const tickedPuzzles = () => dots().flatMap(({ dataset: { prefix } }) => (prefix && ticked.has(prefix) ? [prefix] : []));

export function showTicks() {
  if (!byId("rejects")) return;
  for (const box of /** @type {NodeListOf<HTMLInputElement>} */ (document.querySelectorAll(".reject"))) {
    box.checked = ticked.has(box.value);
  }
  const chosen = tickedPuzzles();
  const entries = [...replacedPuzzles(), ...chosen].map((prefix) => `"${prefix}"`);
  const line = entries.length ? `reject = [${entries.join(", ")}]` : "tick Reject on a puzzle";
  // Writing the same line again would drop its selection, and make a screen reader repeat it.
  if (byId("rejects").textContent !== line) byId("rejects").textContent = line;
  if (chosen.length) cleared = [];
  const count = chosen.length || cleared.length;
  byId("clear").hidden = !count;
  byId("clear").textContent = `${chosen.length ? "Clear" : "Restore"} ${count} ${count > 1 ? "ticks" : "tick"}`;
}

export function loadTicks() {
  withStorage((storage) => {
    const keys = Object.keys(storage).filter((key) => key.startsWith(STORED));
    ticked = new Set(keys.map((key) => key.slice(STORED.length)));
  });
  showTicks();
}

/** A tick has done its work once a build has replaced its puzzle. It must not return if the puzzle does. */
export function dropSpentTicks() {
  storeTicks(replacedPuzzles(), false);
  showTicks();
}

/** @param {HTMLInputElement} box */
export function tick(box) {
  storeTicks([box.value], box.checked);
  showTicks();
}

export function clearOrRestoreTicks() {
  const chosen = tickedPuzzles();
  storeTicks(chosen.length ? chosen : cleared, !chosen.length);
  cleared = chosen;
  showTicks();
}
