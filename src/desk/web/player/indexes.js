// The pages that lead to puzzles.

import { allOf, byId, say } from "./page.js";
import { recallProgress } from "./storage.js";

/** How many days an index tries, going back from today. */
const DAYS_TRIED = 35;

/** Marks the puzzles that the reader has begun or solved. */
export function showProgress() {
  const links = allOf("a[data-key]");
  for (const link of links) {
    const progress = recallProgress(link.dataset.key ?? "");
    link.className = !progress ? "" : progress.isSolved && !progress.isRevealed ? "done" : "begun";
    link.querySelector(".state")?.remove();
    if (!progress) continue;
    link.append(
      Object.assign(document.createElement("span"), {
        className: "state",
        textContent: ` ${say(`web-${link.className}`)}`,
      }),
    );
  }
  const count = links.filter((link) => link.className === "done").length;
  byId("progress")?.replaceChildren(say("web-progress", { count, total: links.length }));
}

/**
 * Whether a day's folder has been uploaded. A page on the disk may fetch nothing, but it may load a style sheet.
 * @type {(date: string) => Promise<boolean>}
 */
const isUploaded = (date) =>
  new Promise((resolve) => {
    const link = Object.assign(document.createElement("link"), {
      rel: "stylesheet",
      media: "not all",
      href: `${date}/player.css`,
    });
    for (const outcome of ["load", "error"]) {
      link.addEventListener(outcome, () => {
        link.remove();
        resolve(outcome === "load");
      });
    }
    document.head.append(link);
  });

/**
 * The dates after `last` and up to `today`, the latest first. They may have come with a later upload than this page did.
 * @type {(last: string, today: string) => string[]}
 */
function daysAfter(last, today) {
  const before = (/** @type {unknown} */ _, /** @type {number} */ days) =>
    new Date(Date.parse(today) - days * 864e5).toISOString().slice(0, 10);
  return Array.from({ length: DAYS_TRIED }, before).filter((date) => date > last);
}

/** @param {string} date */
async function listLaterDay(date) {
  const item = byId("later").appendChild(document.createElement("li"));
  const textContent = new Date(date).toLocaleDateString(document.documentElement.lang, {
    dateStyle: "full",
    timeZone: "UTC",
  });
  if (await isUploaded(date))
    item.append(Object.assign(document.createElement("a"), { href: `${date}/index.html`, textContent }));
  else item.remove();
}

/** Goes to the reader's today, or to the latest day before it. At #days, it lists the days up to today. */
export async function findToday() {
  const now = new Date();
  const today = new Date(Date.UTC(now.getFullYear(), now.getMonth(), now.getDate())).toISOString().slice(0, 10);
  const dateOf = (/** @type {HTMLElement} */ day) => day.dataset.date ?? "";
  const [days, months] = [allOf("[data-date]"), /** @type {HTMLDetailsElement[]} */ (allOf(".month"))];
  const [past, later] = [days.map(dateOf).filter((date) => date <= today), daysAfter(dateOf(days[0]), today)];
  for (const date of location.hash ? [] : [...later, ...past.slice(0, DAYS_TRIED)]) {
    if (await isUploaded(date)) return location.replace(`${date}/index.html`);
  }
  later.forEach(listLaterDay);
  if (!location.hash || past.length === 0) byId("notice").textContent = say("web-no-day");
  // Before a paper's first day, its editor still needs a way in.
  for (const day of days) if (past.length > 0 && dateOf(day) > today) day.remove();
  for (const month of months) {
    if (allOf("li", month).length === 0) month.remove();
    // A paper may have had days in print before it had any here.
    const prune = () => allOf("li", month).map(async (day) => (await isUploaded(dateOf(day))) || day.remove());
    month.addEventListener("toggle", prune, { once: true });
  }
  months.find((month) => month.isConnected)?.setAttribute("open", "");
  document.body.classList.add("ready");
}
