const main = /** @type {HTMLElement} */ (document.querySelector("main"));
const groups = [.../** @type {NodeListOf<HTMLDetailsElement>} */ (main.querySelectorAll(".group"))];
// The chart has a dot for every puzzle, packed or not, so it is also the index.
const dots = [.../** @type {NodeListOf<SVGElement>} */ (main.querySelectorAll(".chart circle"))];

/** @param {string} id */
const byId = (id) => /** @type {HTMLInputElement} */ (document.getElementById(id));

// Ticks are kept by fingerprint, since a rebuilt sheet has other puzzles in the same places.
const STORED = "bookgen-reject-";
/** @type {Set<string>} */
let ticked = new Set();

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

function showTicks() {
  for (const box of /** @type {NodeListOf<HTMLInputElement>} */ (main.querySelectorAll(".reject"))) {
    box.checked = ticked.has(box.value);
  }
  const list = byId("rejects");
  const replaced = list.dataset.rejected?.match(/\w+/g) ?? [];
  const chosen = dots.map((dot) => dot.dataset.prefix ?? "").filter((prefix) => ticked.has(prefix));
  const entries = [...replaced, ...chosen].map((prefix) => `"${prefix}"`);
  list.textContent = entries.length ? `reject = [${entries.join(", ")}]` : "tick Reject on a puzzle";
}

function loadTicks() {
  withStorage((storage) => {
    const keys = Object.keys(storage).filter((key) => key.startsWith(STORED));
    ticked = new Set(keys.map((key) => key.slice(STORED.length)));
  });
  showTicks();
}
loadTicks();
addEventListener("pageshow", loadTicks);
addEventListener("storage", loadTicks);

main.addEventListener("change", (event) => {
  const { id, className, checked, value } = /** @type {HTMLInputElement} */ (event.target);
  if (id === "all") main.classList.toggle("all", checked);
  if (className !== "reject") return;
  ticked[checked ? "add" : "delete"](value);
  withStorage((storage) => (checked ? storage.setItem(STORED + value, "") : storage.removeItem(STORED + value)));
  showTicks();
});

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
      showTicks();
    });
    unpacked.set(group, shown);
  }
  return unpacked.get(group);
}
for (const group of groups) group.addEventListener("toggle", () => group.open && unpack(group));

// The bar's height depends on the window and the list, and a jump must stop below it.
const bar = /** @type {HTMLElement} */ (main.querySelector(".bar"));
new ResizeObserver(() => main.style.setProperty("--bar", `${bar.offsetHeight}px`)).observe(bar);

/**
 * Scrolls to a dot's card, or to the element `id` in the same group.
 * @param {SVGElement} dot
 * @param {string} id
 */
async function jump(dot, id = `p${dot.dataset.card}`) {
  const group = groups.find((group) => Number(dot.dataset.card) <= Number(group.dataset.last));
  if (!group) return;
  group.open = true;
  await unpack(group);
  main.querySelector(".sought")?.classList.remove("sought");
  const target = byId(id);
  target.classList.add("sought");
  // Cards get their true height only once they are near the screen, which can move the target again.
  for (let frame = 0, still = 0; frame < 30 && still < 3; frame++) {
    target.scrollIntoView();
    const { top } = target.getBoundingClientRect();
    await new Promise(requestAnimationFrame);
    still = target.getBoundingClientRect().top === top ? still + 1 : 0;
  }
}

/** @param {SVGElement} dot */
async function visit(dot) {
  await jump(dot);
  byId(`p${dot.dataset.card}`).focus({ preventScroll: true });
}

const chart = /** @type {SVGElement} */ (main.querySelector(".chart"));
chart.addEventListener("click", ({ target }) => target instanceof SVGCircleElement && visit(target));
chart.addEventListener("keydown", (event) => {
  const dot = /** @type {SVGElement} */ (event.target);
  const at = dots.indexOf(dot);
  const firstOf = (/** @type {Element | null | undefined} */ section) => section?.querySelector("circle");
  /** @type {Record<string, SVGElement | null | undefined>} */
  const moves = {
    ArrowLeft: dots[at - 1],
    ArrowRight: dots[at + 1],
    ArrowUp: firstOf(dot.parentElement?.previousElementSibling),
    ArrowDown: firstOf(dot.parentElement?.nextElementSibling),
    Home: dots[0],
    End: dots.at(-1),
  };
  const next = moves[event.key];
  if (event.key === "Enter" || event.key === " ") visit(dot);
  else if (!next) return;
  event.preventDefault();
  if (!next || next === dot) return;
  // Only one dot is a tab stop, so that Tab leaves the chart.
  next.tabIndex = 0;
  next.focus();
  dot.removeAttribute("tabindex");
});
// On the chart itself, this listener would make the whole chart a tab stop.
main.addEventListener("focusin", ({ target }) => {
  if (target instanceof SVGCircleElement) byId("reading").textContent = target.textContent;
});

let search = { text: "", times: 0 };
byId("goto").addEventListener("submit", (event) => {
  event.preventDefault();
  const text = byId("target").value;
  const parts = text.match(/\d+/g) ?? [];
  const date = parts.length === 3 ? parts.map((part) => part.padStart(2, "0")).join("-") : undefined;
  const matches = dots.filter(({ dataset }) =>
    date ? dataset.date === date : parts.length === 1 && Number(dataset.number) === Number(parts[0]),
  );
  // Sections of a paper share numbers, so asking again goes to the next.
  search = { text, times: text === search.text ? search.times + 1 : 0 };
  const at = search.times % matches.length;
  const among = matches.length > 1 && !date ? `${at + 1} of ${matches.length}; Enter for the next` : "";
  byId("found").textContent = matches.length ? among : "No such number, or year-month-day, is here";
  if (matches.length) jump(matches[at], date && `d${date}`);
});
