// The chart's dots, as links for the mouse and the keyboard.

import { jump } from "./place.js";
import { dots } from "./sheet.js";

/** @param {SVGElement} dot */
export const visit = (dot) => jump(`p${dot.dataset.card}`);

/**
 * @param {KeyboardEvent} event
 * @param {SVGElement} dot
 */
export function chartKey(event, dot) {
  const all = dots();
  const at = all.indexOf(dot);
  const firstOf = (/** @type {Element | null | undefined} */ section) => section?.querySelector("circle");
  /** @type {Record<string, SVGElement | null | undefined>} */
  const steps = {
    ArrowLeft: all[at - 1],
    ArrowRight: all[at + 1],
    ArrowUp: firstOf(dot.parentElement?.previousElementSibling),
    ArrowDown: firstOf(dot.parentElement?.nextElementSibling),
    Home: all[0],
    End: all.at(-1),
  };
  // Alt with an arrow is the browser's Back or Forward.
  const next = event.altKey ? undefined : steps[event.key];
  if (event.key === "Enter" || event.key === " ") visit(dot);
  else if (!next) return;
  event.preventDefault();
  if (!next || next === dot) return;
  // Only one dot is a tab stop, so that Tab leaves the chart.
  next.tabIndex = 0;
  next.focus();
  dot.removeAttribute("tabindex");
}
