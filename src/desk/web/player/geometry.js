// Points and lines, in cells.

/**
 * One step to each side, clockwise from the top.
 * @type {Point[]}
 */
export const STEPS = [
  [0, -1],
  [1, 0],
  [0, 1],
  [-1, 0],
];

/** @type {(a: Point, b: Point) => boolean} */
export const isSame = (a, b) => a[0] === b[0] && a[1] === b[1];

/** @type {(a: Point, b: Point) => number} */
export const distance = (a, b) => Math.hypot(a[0] - b[0], a[1] - b[1]);

/** @type {(from: Point, step: Point, times?: number) => Point} */
export const moved = (from, step, times = 1) => [from[0] + step[0] * times, from[1] + step[1] * times];

/** @type {(from: Point, to: Point) => Point} */
export const heading = (from, to) => [Math.sign(to[0] - from[0]), Math.sign(to[1] - from[1])];

/** @type {(from: Point, to: Point) => number} */
export const sideTowards = (from, to) => STEPS.findIndex((step) => isSame(step, heading(from, to)));

/** @type {(value: number, least: number, most: number) => number} */
export const clamp = (value, least, most) => Math.min(Math.max(value, least), most);

/**
 * The point of a cell or an edge that is nearest to another, keeping `inset` away from an edge's ends.
 * @param {Point[]} ends
 * @param {Point} point
 * @returns {Point}
 */
export function nearestOn([from, to = from], point, inset = 0) {
  const [first, last] = [moved(from, heading(from, to), inset), moved(to, heading(from, to), -inset)];
  return [clamp(point[0], first[0], last[0]), clamp(point[1], first[1], last[1])];
}

/**
 * The middles of the cells from one to another, or none unless they lie along a row, a column or a diagonal.
 * @type {(from: Point, to: Point) => Point[]}
 */
export function cellsBetween(from, to) {
  const [length, step] = [Math.max(Math.abs(to[0] - from[0]), Math.abs(to[1] - from[1])), heading(from, to)];
  return isSame(moved(from, step, length), to)
    ? Array.from({ length: length + 1 }, (_, at) => moved(from, step, at))
    : [];
}

/**
 * The value of a ring has a byte for the row and the column of each end, in reading order.
 * @param {Point[]} ends
 */
export function ringValue(ends) {
  const cells = ends.map(([x, y]) => Math.floor(y) * 256 + Math.floor(x));
  return Math.min(...cells) * 65536 + Math.max(...cells);
}

/** @type {(value: number) => Point[]} */
export const ringEnds = (value) => [value >> 16, value & 65535].map((cell) => [(cell & 255) + 0.5, (cell >> 8) + 0.5]);
