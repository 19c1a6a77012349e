const main = document.querySelector("main");
const groups = [...document.querySelectorAll(".group")];

// The later groups of a large book hold their cards compressed.
function unpack(group) {
  if (group.dataset.cards) {
    const bytes = Uint8Array.from(atob(group.dataset.cards), (c) => c.charCodeAt(0));
    delete group.dataset.cards;
    const stream = new Blob([bytes]).stream().pipeThrough(new DecompressionStream("deflate"));
    group.ready = new Response(stream).text().then((cards) => (group.lastChild.innerHTML = cards));
  }
  return group.ready;
}
for (const group of groups) group.addEventListener("toggle", () => group.open && unpack(group));

document.querySelector(".chart").addEventListener("click", async ({ target }) => {
  const card = Number(target.dataset.card);
  if (!card) return;
  const group = groups.find((group) => card <= Number(group.dataset.last));
  group.open = true;
  await unpack(group);
  document.getElementById(`p${card}`).scrollIntoView();
});

main.addEventListener("change", ({ target }) => {
  if (target.id === "all") main.classList.toggle("all", target.checked);
  if (target.className === "reject") {
    const prefixes = [...main.querySelectorAll(".reject:checked")].map(
      (box) => `"${box.closest("article").querySelector("code").textContent.slice(0, 12)}"`,
    );
    document.getElementById("rejects").textContent = `reject = [${prefixes.join(", ")}]`;
  }
});
