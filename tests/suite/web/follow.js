// Makes some of the solution's marks, and then follows the hints to the end. Returns each hint: the entries before it,
// its sentences, and the entries after it. `marks` has the spot and the entry of each mark to start with.
window.follow = (marks) => {
  const { key, spots } = JSON.parse(document.getElementById("setup").textContent);
  const entries = spots.map(() => -1);
  for (const [spot, entry] of marks) entries[spot] = entry;
  localStorage.setItem(key, JSON.stringify({ entries, pencil: spots.map(() => 0), seconds: 0, isRevealed: false }));
  dispatchEvent(new PageTransitionEvent("pageshow", { persisted: true }));
  const [byId, hints] = [(id) => document.getElementById(id), []];
  const current = () => JSON.parse(localStorage.getItem(key))?.entries ?? entries.map(() => -1);
  while (byId("finish").hidden && hints.length <= 3 * spots.length) {
    const hint = { before: current(), slides: [], faded: 0, unlit: 0 };
    for (byId("hint").click(); !byId("lesson").hidden && hint.slides.length < 500; byId("onward").click()) {
      hint.slides.push(byId("sentence").textContent.replaceAll("\u00a0", " "));
      hint.faded += document.querySelectorAll(".faded").length;
      hint.unlit += document.querySelector(".area, .pattern, .target, .fault") ? 0 : 1;
    }
    hints.push({ ...hint, after: current() });
  }
  return hints;
};
