// The Go to box.

import { jump } from "./place.js";
import { matchesOf } from "./query.js";
import { byId, dots } from "./sheet.js";

let search = { text: "", times: 0, id: "" };

export function goToTyped() {
  const text = byId("target").value.trim();
  const index = dots();
  const matches = matchesOf(text, index);
  // Sections of a paper share numbers, so asking again goes to the next.
  const times = text === search.text ? search.times + 1 : 0;
  const at = times % matches.length;
  search = { text, times, id: matches.length > 1 ? matches[at] : "" };
  const among = matches.length > 1 ? `${at + 1} of ${matches.length}; Enter for the next` : "";
  const missing = index[0]?.dataset.date ? "No such number or date is here" : "No such number is here";
  byId("found").textContent = matches.length ? among : missing;
  if (matches.length) jump(matches[at]);
}

/**
 * The keyboard has gone with the jump, so Enter must work there, and Escape brings it back.
 * @param {KeyboardEvent} event
 */
export function searchKey({ key, target }) {
  if (key === "Enter" && search.id && target === byId(search.id)) goToTyped();
  if (key === "Escape" && target !== byId("target")) {
    byId("target").focus();
    byId("target").select();
  }
}
