// Hands each event to the module that deals with it. All listeners are on the window, so they serve controls that are
// yet to be loaded or unpacked.

import { chartKey, visit } from "./chart.js";
import { goToTyped, searchKey } from "./goto.js";
import { openAllGroups, openGroup } from "./groups.js";
import { keepPlace, returnToPlace, takeFirstPlace, watchBar } from "./place.js";
import { byId, parsed } from "./sheet.js";
import { clearOrRestoreTicks, dropSpentTicks, loadTicks, showTicks, tick } from "./ticks.js";

history.scrollRestoration = "manual";
loadTicks();
parsed.then(() => {
  dropSpentTicks();
  watchBar();
  takeFirstPlace();
});

addEventListener("pageshow", loadTicks);
addEventListener("storage", loadTicks);
addEventListener("unpacked", showTicks);
addEventListener("popstate", () => returnToPlace(true));
addEventListener("beforeunload", keepPlace);

// Browsers limit how often the history may be written, so that waits until scrolling pauses.
let pause = 0;
addEventListener("scroll", () => {
  clearTimeout(pause);
  pause = setTimeout(keepPlace, 200);
});

addEventListener("change", ({ target }) => {
  if (!(target instanceof HTMLInputElement)) return;
  if (target.id === "all") document.querySelector("main")?.classList.toggle("all", target.checked);
  if (target.matches(".reject")) tick(target);
});

addEventListener("click", ({ target }) => {
  if (target instanceof SVGCircleElement) visit(target);
  if (target === byId("unpack")) openAllGroups();
  if (target === byId("clear")) clearOrRestoreTicks();
});

addEventListener("submit", (event) => {
  event.preventDefault();
  goToTyped();
});

addEventListener("keydown", (event) => {
  if (event.target instanceof SVGCircleElement) chartKey(event, event.target);
  searchKey(event);
});

addEventListener("focusin", ({ target }) => {
  if (target instanceof SVGCircleElement) byId("reading").textContent = target.textContent;
});

// This event does not bubble.
addEventListener("toggle", ({ target }) => target instanceof HTMLDetailsElement && target.open && openGroup(target), {
  capture: true,
});
