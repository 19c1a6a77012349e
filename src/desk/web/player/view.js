// The board on the screen: its cursor, its zoom, and what is laid over it.

import { drawLights, drawMarks, drawRulers, square, stroke } from "./drawing.js";
import { Game } from "./game.js";
import { clamp } from "./geometry.js";
import { byId } from "./page.js";

/** In pixels: a finger needs this much to hit a cell. Zooming gives it more, and more again for crowded pencil marks. */
const SMALL_CELL = 30;
const ZOOMED_CELL = 42;
const CROWDED_CELL = 56;
/** The room for the numbers of rows and columns, in cells. */
const RULER = 0.5;

export class View {
  /** @type {Point | null} */
  cursor = null;
  /**
   * The first cell of a word that is being ringed.
   * @type {Point | null}
   */
  anchor = null;
  /** @type {Overlay} */
  overlay = {};
  hasRulers = false;
  inPencil = false;
  isZoomed = false;
  board = /** @type {SVGSVGElement} */ (/** @type {unknown} */ (byId("board")));
  frame = (this.board.getAttribute("viewBox") ?? "").split(" ").map(Number);

  /** @param {Game} game */
  constructor(game) {
    this.game = game;
    /** Where the cursor stands in a cell: in its middle, or at its corner if lines run along the cells' sides. */
    this.offset = game.spots[0]?.look === "line" ? 0 : 0.5;
    const { symbols, hasCornerClues, way } = game.setup;
    this.zoomedCell = way === "digit" && symbols.length > (hasCornerClues ? 6 : 9) ? CROWDED_CELL : ZOOMED_CELL;
    new ResizeObserver(() => {
      byId("zoom").hidden = !this.isZoomed && this.cellWidth() > 0.8 * this.zoomedCell;
      this.drawRulers();
    }).observe(this.board);
    byId("stage").addEventListener("scroll", () => this.drawRulers());
  }

  cellWidth = () => this.board.getBoundingClientRect().width / this.frame[2];

  /** A cell that is too small to hit is also too small for pencil marks. */
  zoomIfSmall() {
    if (this.cellWidth() < SMALL_CELL && matchMedia("(pointer: coarse)").matches) this.zoom(true);
  }

  /**
   * The place nearest to a point at which the cursor can stand.
   * @type {(point: Point) => Point}
   */
  snap(point) {
    const [{ rows, cols, margins }, { offset }] = [this.game.setup, this];
    const near = (/** @type {number} */ axis, /** @type {number} */ cells) =>
      clamp(Math.round(point[axis] - offset) + offset, offset - margins[axis], cells - offset + margins[axis + 2]);
    return [near(0, cols), near(1, rows)];
  }

  /** @type {(event: { clientX: number, clientY: number }) => Point} */
  pointOf({ clientX, clientY }) {
    const { x, y } = new DOMPoint(clientX, clientY).matrixTransform(this.board.getScreenCTM()?.inverse());
    return [x, y];
  }

  /** @param {Point} point */
  moveTo(point) {
    this.cursor = this.snap(point);
    this.draw();
  }

  /**
   * Scrolls a zoomed board so that a point is in sight, with a cell to spare, or in the middle.
   * @param {Point} point
   */
  show(point, isCentred = false) {
    const [stage, { x, y }] = [
      byId("stage"),
      new DOMPoint(...point).matrixTransform(this.board.getScreenCTM() ?? undefined),
    ];
    const { left, top, width, height } = stage.getBoundingClientRect();
    const beyond = (/** @type {number} */ at, /** @type {number} */ room) =>
      at - (isCentred ? room / 2 : clamp(at, 1.5 * ZOOMED_CELL, room - 1.5 * ZOOMED_CELL));
    stage.scrollBy(beyond(x - left, width), beyond(y - top, height));
  }

  /** @param {boolean} isZoomed */
  zoom(isZoomed) {
    this.isZoomed = isZoomed;
    byId("zoom").ariaPressed = `${isZoomed}`;
    byId("game").classList.toggle("zoomed", isZoomed);
    this.board.style.width = isZoomed ? `${this.zoomedCell * this.frame[2]}px` : "";
    if (this.cursor) this.show(this.cursor, true);
  }

  /** @param {boolean} inPencil */
  takePencil(inPencil) {
    this.inPencil = inPencil;
    byId("game").classList.toggle("pencilling", inPencil);
    byId("pencil")?.setAttribute("aria-pressed", `${inPencil}`);
  }

  /** They stay in sight while a zoomed board scrolls. */
  drawRulers() {
    const [{ rows, cols }, { x, y }] = [this.game.setup, byId("stage").getBoundingClientRect()];
    const seen = this.pointOf({ clientX: x, clientY: y });
    const [left, top] = [0, 1].map((axis) => Math.max(this.frame[axis] - RULER, seen[axis]) + RULER / 2);
    /** @type {Point} */
    const end = [cols, rows];
    byId("rulers").innerHTML = this.hasRulers ? drawRulers(this.overlay.square ?? [[0, 0], end], [left, top]) : "";
  }

  draw() {
    const [{ game, cursor, anchor, overlay }, [left, top, width, height]] = [this, this.frame];
    const room = this.hasRulers ? RULER : 0;
    this.board.setAttribute("viewBox", `${left - room} ${top - room} ${width + room} ${height + room}`);
    this.drawRulers();
    const pending = anchor && cursor ? stroke([anchor, cursor], "ring pending") : "";
    const own =
      cursor && !this.hasRulers
        ? square(cursor, this.offset ? game.setup.cell - 0.08 : 0.5, `cursor by-${game.setup.way}`)
        : "";
    byId("lights").innerHTML = drawLights(game, overlay, cursor) + pending + own;
    byId("marks").innerHTML = drawMarks(game, overlay);
    [...(byId("list")?.children ?? [])].forEach((item, word) => {
      // A screen reader says that an element `s` is struck out.
      const text = Object.assign(document.createElement(game.entry(word) < 0 ? "span" : "s"), {
        textContent: item.textContent,
      });
      item.replaceChildren(text);
    });
  }
}
