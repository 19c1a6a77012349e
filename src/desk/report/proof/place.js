// Moves through the sheet, and keeps the place in the browser's history. The browser's own count of pixels would not
// do, since groups are packed again after a reload and cards have their true height only near the screen.

import { reveal } from "./groups.js";
import { groups } from "./sheet.js";

/**
 * An element, and how far its top is below the top of the window. The empty id stands for the whole page.
 * @typedef {{ id: string, top: number }} Place
 */

/** Counts the moves, so that one that is overtaken can stop. */
let moves = 0;
/** While the sheet loads or moves, where it is scrolled to is no place to keep. */
let isMoving = true;

const bar = () => /** @type {HTMLElement} */ (document.querySelector(".bar"));

/** The bar's height depends on the window and the list, and a jump must stop below it. */
export function watchBar() {
  new ResizeObserver(() => document.body.style.setProperty("--bar", `${bar().offsetHeight}px`)).observe(bar());
}

/** @returns {Place} */
function currentPlace() {
  const line = bar().offsetHeight + 16;
  let place = { id: "", top: -scrollY };
  /** @type {Element[]} */
  let choices = groups();
  while (choices.length) {
    const found = choices.find((it) => it.getBoundingClientRect().bottom > line);
    const top = found?.getBoundingClientRect().top ?? 0;
    // Above the first group, or beside a day's panel, the place is best told by what encloses it.
    if (!found || (top > line + 32 && (place.id || found === choices[0]))) break;
    place = { id: found.id, top };
    const days = found.querySelectorAll(".day");
    choices = found.matches(".group:not([open])") ? [] : [...(days.length ? days : found.querySelectorAll("article"))];
  }
  return place;
}

export function keepPlace() {
  if (!isMoving) history.replaceState(currentPlace(), "");
}

/**
 * Scrolls an element to `top`, or to just under the bar.
 * @param {string} id
 * @param {{ top?: number, takesFocus: boolean }} how
 */
async function moveTo(id, { top, takesFocus }) {
  const move = ++moves;
  isMoving = true;
  const target = id ? await reveal(id) : document.documentElement;
  if (move !== moves) return;
  if (target && top === undefined) {
    document.querySelector(".sought")?.classList.remove("sought");
    target.classList.add("sought");
  }
  if (takesFocus) target?.focus({ preventScroll: true });
  // Cards get their true height only once they are near the screen, which can move the target again.
  for (let frame = 0, still = 0; target && move === moves && frame < 30 && still < 3; frame++) {
    if (top === undefined) target.scrollIntoView();
    else scrollBy(0, target.getBoundingClientRect().top - top);
    const before = target.getBoundingClientRect().top;
    await new Promise(requestAnimationFrame);
    still = target.getBoundingClientRect().top === before ? still + 1 : 0;
  }
  if (move !== moves) return;
  isMoving = false;
  keepPlace();
}

/**
 * Takes the window and the keyboard to a card or a day, as a step that Back undoes.
 * @param {string} id
 */
export function jump(id) {
  keepPlace();
  history[location.hash === `#${id}` ? "replaceState" : "pushState"](null, "", `#${id}`);
  moveTo(id, { takesFocus: true });
}

/**
 * Goes to the place that the history has kept, or else to the one that the address names.
 * @param {boolean} takesFocus
 */
export function returnToPlace(takesFocus) {
  /** @type {Place | null} */
  const place = history.state;
  if (place) moveTo(place.id, { top: place.top, takesFocus });
  else if (location.hash) moveTo(location.hash.slice(1), { takesFocus });
  else isMoving = false;
}

/** Whoever has already jumped or begun to type while the sheet was loading is left to go on. */
export function takeFirstPlace() {
  if (!moves) returnToPlace(document.activeElement === document.body);
}
