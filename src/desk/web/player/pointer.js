// A finger, a pen or a mouse on the board.

import { BLANK } from "./game.js";
import { distance, heading, isSame, moved, nearestOn } from "./geometry.js";
import { CROSS, afterStroke, put, ring, turn } from "./marking.js";
import { say } from "./page.js";
import { View } from "./view.js";
import { describe, report } from "./voice.js";

/** In cells: a drag takes an edge once it has gone this far along it, and lies no further to its side. */
const STROKE_LENGTH = 0.65;
const STROKE_WIDTH = 0.5;

/**
 * A press that has not ended. `value` is what its first mark gave, and `edge` the last edge that it took.
 * @typedef {{ id: number, at: Point, isCrossing: boolean, hasMoved: boolean, value?: number, edge?: number }} Press
 */

/**
 * Starts a ring at the cursor, or ends it there.
 * @param {View} view
 */
export function chooseEnd(view) {
  const { anchor, cursor } = view;
  view.anchor = anchor ? null : cursor;
  if (anchor && cursor && !isSame(anchor, cursor) && !ring(view.game, [anchor, cursor])) report(say("web-no-word"));
  view.draw();
}

/**
 * The spot that a tap means. A cell's middle wins over the edges round it.
 * @type {(view: View, point: Point) => number | undefined}
 */
function tapped({ game }, point) {
  const far = (/** @type {Spot} */ { way, ends }) =>
    distance(point, nearestOn(ends, point, 0.5)) - (way === "edge" ? 0 : 0.12);
  const distances = game.spots.map(far);
  const least = Math.min(...distances);
  const spot = game.setup.way === "edge" && least < 0.45 ? distances.indexOf(least) : undefined;
  return game.setup.way === "edge" ? spot : game.spotAt([Math.floor(point[0]) + 0.5, Math.floor(point[1]) + 0.5]);
}

/** @type {(view: View, point: Point, isCrossing: boolean) => void} */
function tap(view, point, isCrossing) {
  const { game } = view;
  const isChoosing = game.setup.way === "digit" && game.setup.symbols.length > 2;
  view.moveTo(point);
  if (game.setup.way === "word") return chooseEnd(view);
  if (isChoosing) view.zoomIfSmall();
  const spot = tapped(view, point);
  if (spot !== undefined && !isChoosing && !(game.setup.way === "digit" && isCrossing)) turn(game, spot, isCrossing);
}

/** @type {(view: View, press: Press, spot: number, value: number) => void} */
function paint({ game }, press, spot, value) {
  if (game.change(() => put(game, spot, value), press.value !== undefined)) press.value ??= value;
}

/**
 * Follows the pointer along as many edges as it has passed. A drag that began by erasing only erases.
 * @type {(view: View, press: Press, point: Point) => void}
 */
function dragLine(view, press, point) {
  const { game } = view;
  const isPassed = (/** @type {number} */ edge) => {
    const step = heading(press.at, game.otherEnd(edge, press.at));
    const [x, y] = moved(point, press.at, -1);
    const [along, aside] = [x * step[0] + y * step[1], Math.abs(x * step[1] + y * step[0])];
    return edge !== press.edge && along > STROKE_LENGTH && aside < Math.max(STROKE_WIDTH, Math.min(along / 2, 1.5));
  };
  for (
    let edge = game.edgesAt(press.at).find(isPassed);
    edge !== undefined;
    edge = game.edgesAt(press.at).find(isPassed)
  ) {
    const next = afterStroke(game, edge, press.isCrossing);
    const isErasing = (press.value ?? next) === BLANK;
    const isSpared = isErasing ? (game.entry(edge) === CROSS) !== press.isCrossing : next === BLANK;
    if (!isSpared) paint(view, press, edge, isErasing ? BLANK : next);
    // The pointer may still be at the start of a long edge, and must not be taken to have gone on from its far end.
    const end = game.otherEnd(edge, press.at);
    Object.assign(press, { at: end, edge, hasMoved: true });
    view.moveTo(end);
    if (distance(point, end) > 1 && isSame(heading(end, view.snap(point)), heading(end, game.otherEnd(edge, end))))
      return;
  }
}

/**
 * Crosses off each open cell that the pointer passes, or clears the crosses if it began on one.
 * @type {(view: View, press: Press, point: Point) => void}
 */
function dragCrosses(view, press, point) {
  const [{ game }, end] = [view, view.snap(point)];
  if (isSame(end, press.at)) return;
  const [start, count] = [press.at, Math.ceil(distance(press.at, end))];
  const first = game.entry(game.spotAt(start) ?? BLANK) === CROSS ? BLANK : CROSS;
  for (let at = 0; at <= count; at++) {
    const [spot, value] = [
      game.spotAt(view.snap(moved(start, moved(end, start, -1), at / count))),
      press.value ?? first,
    ];
    if (spot !== undefined && game.entry(spot) <= CROSS) paint(view, press, spot, value);
  }
  Object.assign(press, { at: end, hasMoved: true });
  view.moveTo(end);
}

/**
 * Holds a ring to the nearest of the eight directions, since a finger hides where it is.
 * @type {(view: View, press: Press, point: Point) => void}
 */
function dragRing(view, press, point) {
  const [x, y] = moved(point, press.at, -1);
  const angle = (Math.round((Math.atan2(y, x) * 4) / Math.PI) * Math.PI) / 4;
  /** @type {Point} */
  const step = [Math.round(Math.cos(angle)), Math.round(Math.sin(angle))];
  let count = Math.round((x * step[0] + y * step[1]) / (step[0] ** 2 + step[1] ** 2));
  while (!isSame(view.snap(moved(press.at, step, count)), moved(press.at, step, count))) count--;
  press.hasMoved ||= count > 0;
  if (!press.hasMoved) return;
  view.anchor = press.at;
  view.moveTo(moved(press.at, step, count));
}

/**
 * @param {View} view
 * @param {() => boolean} isLive
 */
export function listenToPointer(view, isLive) {
  const [{ board, game }, drags] = [view, { digit: () => {}, cell: dragCrosses, edge: dragLine, word: dragRing }];
  /** @type {Press | null} */
  let press = null;
  board.classList.toggle("drawn-on", game.setup.way !== "digit");
  board.addEventListener("pointerdown", (event) => {
    // A second finger means a pinch.
    if (!event.isPrimary || !isLive()) press = null;
    if (!event.isPrimary || !isLive() || event.button === 1) return;
    const isCrossing = view.inPencil !== (event.button === 2 || event.ctrlKey);
    press = { id: event.pointerId, at: view.snap(view.pointOf(event)), isCrossing, hasMoved: false };
    board.setPointerCapture(event.pointerId);
    board.classList.remove("keyed");
    report("");
  });
  board.addEventListener("pointermove", (event) => {
    if (press?.id === event.pointerId && isLive()) drags[game.setup.way](view, press, view.pointOf(event));
  });
  board.addEventListener("pointerup", (event) => {
    if (press?.id !== event.pointerId) return;
    if (!press.hasMoved) tap(view, view.pointOf(event), press.isCrossing);
    else if (game.setup.way === "word") chooseEnd(view);
    if (view.cursor) describe(game, view.cursor);
    press = null;
  });
  board.addEventListener("pointercancel", () => {
    if (press?.hasMoved) view.anchor = null;
    press = null;
    view.draw();
  });
  // Otherwise Chrome takes a quick stroke for a fling, and the next tap only stops that.
  const isDrawing = () => press !== null && game.setup.way !== "digit" && !view.isZoomed;
  board.addEventListener("touchmove", (event) => isDrawing() && event.preventDefault(), { passive: false });
  board.addEventListener("contextmenu", (event) => game.setup.way !== "digit" && event.preventDefault());
}
