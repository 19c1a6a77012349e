const main = /** @type {HTMLElement} */ (document.querySelector("main"));
const groups = [.../** @type {NodeListOf<HTMLDetailsElement>} */ (main.querySelectorAll(".group"))];

/** @type {Map<HTMLDetailsElement, Promise<void>>} */
const unpacked = new Map();

/**
 * The later groups of a large book hold their cards compressed.
 * @param {HTMLDetailsElement} group
 * @returns {Promise<void> | undefined}
 */
function unpack(group) {
  if (group.dataset.cards && !unpacked.has(group)) {
    const bytes = Uint8Array.from(atob(group.dataset.cards), (c) => c.charCodeAt(0));
    const stream = new Blob([bytes]).stream().pipeThrough(new DecompressionStream("deflate"));
    const shown = new Response(stream).text().then((cards) => {
      /** @type {Element} */ (group.lastElementChild).innerHTML = cards;
    });
    unpacked.set(group, shown);
  }
  return unpacked.get(group);
}
for (const group of groups) group.addEventListener("toggle", () => group.open && unpack(group));

main.querySelector(".chart")?.addEventListener("click", async ({ target }) => {
  const card = Number(/** @type {SVGElement} */ (target).dataset.card);
  const group = groups.find((group) => card <= Number(group.dataset.last));
  if (!group) return;
  group.open = true;
  await unpack(group);
  document.getElementById(`p${card}`)?.scrollIntoView();
});

main.addEventListener("change", (event) => {
  const target = /** @type {HTMLInputElement} */ (event.target);
  if (target.id === "all") main.classList.toggle("all", target.checked);
  if (target.className === "reject") {
    const prefixes = [...main.querySelectorAll("article:has(.reject:checked) code")].map(
      (code) => `"${code.textContent.slice(0, 12)}"`,
    );
    const line = /** @type {HTMLElement} */ (document.getElementById("rejects"));
    line.textContent = prefixes.join(", ");
  }
});
