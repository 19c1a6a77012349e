// The keyboard, and the keypad that stands in for it.

import { BLANK } from "./game.js";
import { STEPS, moved, sideTowards } from "./geometry.js";
import { afterStroke, erase, put, turn, write } from "./marking.js";
import { allOf, byId, say } from "./page.js";
import { chooseEnd } from "./pointer.js";
import { View } from "./view.js";
import { describe, report } from "./voice.js";

const ARROWS = ["ArrowUp", "ArrowRight", "ArrowDown", "ArrowLeft"];
/** In milliseconds: a 1 and then a 2 within this time are 12. */
const TYPING_PAUSE = 1200;

/**
 * Writes a symbol at the cursor, or erases there.
 * @type {(view: View, symbol: number, inPencil: boolean) => boolean}
 */
function enter({ game, cursor }, symbol, inPencil) {
  const spot = cursor ? game.spotAt(cursor) : undefined;
  if (!cursor) report(say("web-choose"));
  if (spot === undefined) return false;
  if (symbol !== BLANK) return write(game, spot, symbol, inPencil);
  erase(game, spot);
  return false;
}

/**
 * A symbol is typed as itself, or else as its number in the keypad.
 * @type {(symbols: string[], text: string) => number}
 */
function symbolTyped(symbols, text) {
  const own = symbols.findIndex((symbol) => symbol.toLowerCase() === text.toLowerCase());
  const hasNumbers = symbols.some((symbol) => /^\d+$/.test(symbol));
  return own >= 0 || hasNumbers || !/^[1-9]\d?$/.test(text) || Number(text) > symbols.length ? own : Number(text) - 1;
}

/** The symbol that was typed last, and the marks from before it. */
let typed = { text: "", place: "", time: 0, before: /** @type {Marks | undefined} */ (undefined) };

/** @type {(view: View, event: KeyboardEvent) => boolean} */
function typeSymbol(view, { key, code, shiftKey, timeStamp }) {
  const { symbols } = view.game.setup;
  // The keys of the top row are digits on every layout, though some need Shift to say so.
  const text = symbolTyped(symbols, key) < 0 ? (/^Digit(\d)$/.exec(code)?.[1] ?? key) : key;
  const inPencil = view.inPencil !== (shiftKey && text !== key);
  const goesOn =
    typed.before === view.game.past.at(-1) && typed.place === `${view.cursor}` && timeStamp - typed.time < TYPING_PAUSE;
  const longer = goesOn ? symbolTyped(symbols, typed.text + text) : BLANK;
  const symbol = longer >= 0 ? longer : symbolTyped(symbols, text);
  if (symbol < 0) return false;
  if (longer >= 0) view.game.undo();
  const isMade = enter(view, symbol, inPencil);
  typed = { text, place: isMade && longer < 0 ? `${view.cursor}` : "", time: timeStamp, before: view.game.past.at(-1) };
  return true;
}

/** @type {(view: View, side: number, draws: boolean) => void} */
function step(view, side, draws) {
  const { game, cursor } = view;
  if (!cursor) return view.moveTo([0, 0]);
  const edge = game.edgesAt(cursor).find((it) => draws && sideTowards(cursor, game.otherEnd(it, cursor)) === side);
  if (edge !== undefined) game.change(() => put(game, edge, afterStroke(game, edge, view.inPencil)));
  view.moveTo(edge === undefined ? moved(cursor, STEPS[side]) : game.otherEnd(edge, cursor));
}

/**
 * Returns whether the key means anything on the board.
 * @type {(view: View, event: KeyboardEvent) => boolean}
 */
function onBoard(view, { key, shiftKey }) {
  const [{ game, cursor }, { way }] = [view, view.game.setup];
  const [spot, isMark, isCross] = [
    cursor ? game.spotAt(cursor) : undefined,
    key === " " || key === "Enter",
    /^x$/i.test(key),
  ];
  if (ARROWS.includes(key)) step(view, ARROWS.indexOf(key), shiftKey);
  else if (way === "word" && isMark) chooseEnd(view);
  else if (way === "word" && key === "Escape") view.anchor = null;
  else if (way === "digit" ? isMark : way === "edge" && isCross) view.takePencil(!view.inPencil);
  else if (way !== "digit" && (isMark || isCross)) spot !== undefined && turn(game, spot, isCross || view.inPencil);
  else return false;
  view.draw();
  return true;
}

/**
 * @param {View} view
 * @param {() => boolean} isLive
 */
export function listenToKeys(view, isLive) {
  const { board, game } = view;
  const afterwards = () => view.cursor && describe(game, view.cursor);
  document.addEventListener("keydown", (event) => {
    const [key, focus] = [event.key.toLowerCase(), document.activeElement];
    if (event.altKey || focus?.closest("dialog")) return;
    if (event.ctrlKey || event.metaKey) {
      if (key !== "z" && key !== "y") return;
      byId(key === "y" || event.shiftKey ? "redo" : "undo").click();
    } else if (!isLive()) return;
    else if (key === "?") byId("hint")?.click();
    else if (key === "backspace" || key === "delete") enter(view, BLANK, false);
    else if (!(game.setup.way === "digit" && typeSymbol(view, event))) {
      if (focus !== board || !onBoard(view, event)) return;
      board.classList.add("keyed");
      if (view.cursor) view.show(view.cursor);
    }
    event.preventDefault();
    afterwards();
  });
  board.addEventListener("focus", () => {
    if (!board.matches(":focus-visible")) return;
    board.classList.add("keyed");
    view.moveTo(view.cursor ?? [0, 0]);
    afterwards();
  });
  for (const button of allOf("#keypad button")) {
    button.addEventListener("click", () => {
      if (isLive()) enter(view, Number(button.getAttribute("value")), view.inPencil);
      afterwards();
    });
  }
}
