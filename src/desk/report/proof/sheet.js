// Finds the parts of the sheet. The script runs before any of them exists, so each is looked up when it is needed.

/** @param {string} id */
export const byId = (id) => /** @type {HTMLInputElement} */ (document.getElementById(id));

export const groups = () => [.../** @type {NodeListOf<HTMLDetailsElement>} */ (document.querySelectorAll(".group"))];

/** The chart has a dot for every puzzle, packed or not, so it is also the index. */
export const dots = () => [.../** @type {NodeListOf<SVGElement>} */ (document.querySelectorAll(".chart circle"))];

/** Settles when the browser has read the whole file. */
export const parsed = new Promise((resolve) => addEventListener("DOMContentLoaded", resolve));
