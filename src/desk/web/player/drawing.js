// The reader's marks and a hint's lights, as SVG whose unit is a cell. Only numbers go into it.

import { BLANK, Game } from "./game.js";
import { STEPS, heading, isSame, moved, nearestOn } from "./geometry.js";
import { lowestOf } from "./hints.js";
import { CROSS } from "./marking.js";

/** The radius of a printed circle, and how far each of two bridges lies from their middle. */
const CIRCLE = 0.44;
const APART = 0.14;

/** @type {(name: string, at: Point, scale?: number, turns?: number, more?: string) => string} */
const stamp = (name, at, scale = 1, turns = 0, more = "") =>
  `<use href="#${name}" transform="translate(${at}) scale(${scale}) rotate(${90 * turns})" ${more}/>`;

/** @type {(ends: Point[], look: string) => string} */
export const stroke = ([from, to = from], look) => `<path class="${look}" d="M${from}L${to}"/>`;

/** @type {(at: Point, reach: number) => string} */
const cross = ([x, y], reach) => {
  const arms = [reach, -reach].map((rise) => `M${x - reach} ${y - rise}L${x + reach} ${y + rise}`);
  return `<path class="cross" d="${arms.join("")}"/>`;
};

/** @type {(at: Point, side: number, look: string) => string} */
export const square = ([x, y], side, look) =>
  `<rect class="${look}" x="${x - side / 2}" y="${y - side / 2}" width="${side}" height="${side}"/>`;

/** @type {(look: string, shapes: string) => string} */
const group = (look, shapes) => (shapes ? `<g class="${look}">${shapes}</g>` : "");

/** @type {(ends: Point[], count: number) => string} */
function bridges([from, to], count) {
  const step = heading(from, to);
  const one = (/** @type {number} */ aside) => {
    const along = Math.sqrt(CIRCLE ** 2 - aside ** 2);
    const ends = [moved(from, step, along), moved(to, step, -along)];
    return stroke(
      ends.map((end) => moved(end, [step[1], step[0]], aside)),
      "bridge",
    );
  };
  return (count > 1 ? [-APART, APART] : [0]).map(one).join("");
}

/**
 * A cell's track: a whole piece if it joins two sides, and otherwise half a piece to each.
 * @type {(middle: Point, sides: number[]) => string}
 */
function rails(middle, sides) {
  if (sides.length !== 2)
    return sides.map((side) => stamp("straight", middle, 1, side, 'clip-path="url(#half)"')).join("");
  const [first, second] = sides;
  if ((first - second) % 2 === 0) return stamp("straight", middle, 1, first);
  return stamp("bend", middle, 1, (first + 1) % 4 === second ? second : first);
}

/**
 * A value in a spot. Track is drawn as a plain line, since a piece depends on two edges.
 * @type {(game: Game, spot: number, value: number) => string}
 */
function valueShape(game, spot, value) {
  const [{ way, look, ends }, [scale, drop]] = [game.spots[spot], game.setup.seat];
  const underline = () =>
    stroke(
      [-0.25, 0.25].map((aside) => moved(ends[0], [aside, 0.43])),
      "own",
    );
  if (way === "digit") return stamp(`symbol-${value}`, moved(ends[0], STEPS[2], drop), scale) + underline();
  if (way === "word") return stroke(game.endsOf(spot), `ring hue-${spot % 6}`);
  // An edge's cross stands near its first end, where no other edge crosses it.
  if (value === CROSS && look === "bridge")
    return cross(nearestOn(ends, ends[0], Math.min(0.72, length(ends) / 2)), 0.1);
  if (value === CROSS) return way === "edge" ? cross(nearestOn(ends, ends[0], 0.5), 0.09) : cross(ends[0], 0.15);
  if (look === "bridge") return bridges(ends, value);
  return look === "star" ? stamp("star", ends[0]) : stroke(ends, look === "dot" ? "dot" : "line");
}

/** @param {Point[]} ends */
const length = ([from, to]) => to[0] - from[0] + to[1] - from[1];

/**
 * Each symbol has a place of its own in the cell, under any clue.
 * @type {(game: Game, spot: number, symbols: number, struck?: number) => string}
 */
function pencilMarks(game, spot, symbols, struck = 0) {
  const [{ cell, hasCornerClues, symbols: all }, [x, y]] = [game.setup, game.spots[spot].ends[0]];
  const cols = all.length > 9 ? 4 : all.length === 4 || all.length === 2 ? 2 : 3;
  const [rows, top, side] = [Math.ceil(all.length / cols), ...(hasCornerClues ? [0.31, 0.1] : [0.06, 0.06])];
  const [across, down] = [(cell * (1 - 2 * side)) / cols, (cell * (1 - top - side)) / rows];
  const size = Math.min(across, down, 0.36 * cell);
  const one = (/** @type {unknown} */ _, /** @type {number} */ symbol) => {
    if (!((symbols >> symbol) & 1)) return "";
    /** @type {Point} */
    const at = [
      x + ((symbol % cols) + 0.5 - cols / 2) * across,
      y + (top - 0.5) * cell + (Math.floor(symbol / cols) + 0.5) * down,
    ];
    const mark = stamp(`symbol-${symbol}`, at, (1.75 * size) / cell);
    const slash = () =>
      stroke(
        [-0.42, 0.42].map((way) => moved(at, [1, -0.8], way * size)),
        "slash",
      );
    return (struck >> symbol) & 1 ? group("struck", mark + slash()) : mark;
  };
  return all.map(one).join("");
}

/**
 * What a hint knows of the open spots, what it strikes and what it supposes.
 * @type {(game: Game, overlay: Overlay) => string}
 */
function working(game, { possible = [], strikes = [], crossed = strikes, supposed = [] }) {
  const struck = new Map(crossed);
  const emptied = new Set(possible.filter(([, values]) => (values & 0b10) === 0).map(([spot]) => spot));
  const known = possible.map(([spot, values]) => {
    if (game.spots[spot].way === "digit") return pencilMarks(game, spot, values, struck.get(spot));
    const isEmpty = (/** @type {number} */ left) => (left & (game.spots[spot].look === "bridge" ? 0b110 : 0b10)) === 0;
    // The edges of a cell that is crossed off need no crosses of their own.
    const isImplied =
      game.spots[spot].way === "edge" && game.spots[spot].ends.some((end) => emptied.has(game.spotAt(end) ?? BLANK));
    if (isEmpty(values)) return isImplied ? "" : valueShape(game, spot, CROSS);
    return isEmpty(values & ~(struck.get(spot) ?? 0)) ? group("struck", valueShape(game, spot, CROSS)) : "";
  });
  // That a link has at most one bridge has no shape.
  const drawn = supposed.filter(([spot, values]) => values !== 0b100 && game.spots[spot].way !== "word");
  const guesses = drawn.map(([spot, values]) => valueShape(game, spot, lowestOf(~values)));
  return group("working", known.join("")) + group("supposed", guesses.join(""));
}

/** @type {(game: Game, overlay: Overlay) => string} */
export function drawMarks(game, overlay) {
  const { wrong = [], faded = [], possible = [] } = overlay;
  const worked = new Set(possible.map(([spot]) => spot));
  const one = (/** @type {Spot} */ { look, ends }, /** @type {number} */ spot) => {
    const entry = game.entry(spot);
    const sides = look === "dot" ? game.sidesAt(ends[0]) : [];
    const track = group(
      game.edgesAt(ends[0] ?? [0, 0]).some((edge) => faded.includes(edge)) ? "faded" : "entry",
      rails(ends[0], sides),
    );
    const pencil = worked.has(spot) ? 0 : game.marks.pencil[spot];
    if (entry === BLANK) return track + group("pencil", pencil ? pencilMarks(game, spot, pencil) : "");
    if (entry > 0 && (look === "rail" || sides.length > 0)) return track;
    const state = wrong.includes(spot) ? "wrong" : faded.includes(spot) ? "faded" : "entry";
    return track + group(state, valueShape(game, spot, entry));
  };
  return game.spots.map(one).join("") + working(game, overlay);
}

/**
 * The numbers of the rows and columns between two corners.
 * @type {(corners: Point[], inset: Point) => string}
 */
export function drawRulers([first, last], inset) {
  const numbers = (/** @type {number} */ axis) =>
    Array.from({ length: last[axis] - first[axis] }, (_, line) => {
      const place = inset.map((at, own) => (own === axis ? first[axis] + line + 0.5 : at));
      return `<text transform="translate(${place}) scale(.03)">${line + 1}</text>`;
    });
  return group("rulers", [0, 1].flatMap(numbers).join(""));
}

/**
 * @param {Game} game
 * @param {Overlay} overlay
 * @param {Point | null} cursor
 */
export function drawLights(game, { area = [], pattern = [], wrong = [], strikes = [] }, cursor) {
  const { cell, way, printed } = game.setup;
  const squares = (/** @type {Point[]} */ places, /** @type {string} */ look) =>
    places.map((it) => square(it, cell, look));
  const under = (/** @type {number} */ spot, /** @type {string} */ look, side = cell) =>
    game.endsOf(spot).length > 1
      ? stroke(game.endsOf(spot), `marker ${look}`)
      : square(game.endsOf(spot)[0], side, look);
  const struck = strikes
    .filter(([spot]) => game.spots[spot].way !== "word")
    .map(([spot]) => under(spot, "target", cell - 0.07));
  const lit = [
    ...squares(area, "area"),
    ...squares(pattern, "pattern"),
    ...struck,
    ...wrong.map((it) => under(it, "fault")),
  ];
  if (!cursor || lit.length > 0) return lit.join("");
  // With only two symbols, half of the grid would light up.
  const symbol = way === "digit" && game.setup.symbols.length > 2 ? game.symbolAt(cursor) : BLANK;
  const twins = printed
    .map((_, at) => game.middleOf(at))
    .filter((it) => symbol !== BLANK && game.symbolAt(it) === symbol);
  const rivals = new Map((game.rivals[game.spotAt(cursor) ?? BLANK] ?? []).map((it) => [`${it}`, it]));
  return [
    ...squares([...rivals.values()], "rival"),
    ...squares(
      twins.filter((it) => !isSame(it, cursor)),
      "twin",
    ),
  ].join("");
}
