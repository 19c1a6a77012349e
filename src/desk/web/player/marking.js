// The four ways to mark: a digit, a cell, an edge and a word. The pointer and the keyboard both end up here.

import { BLANK, Game } from "./game.js";
import { cellsBetween, ringValue } from "./geometry.js";

/** The mark that says "nothing here". */
export const CROSS = 0;

/**
 * Puts a value in a spot, as part of an edit. A symbol leaves the pencil marks of the cells that it rules out.
 * @param {Game} game
 * @param {number} spot
 * @param {number} value
 */
export function put(game, spot, value) {
  game.marks.entries[spot] = value;
  if (value === BLANK) return;
  for (const rival of game.rivals[spot].map(game.spotAt)) {
    if (rival !== undefined) game.marks.pencil[rival] &= ~(1 << value);
  }
}

/**
 * Writes a symbol in ink or in pencil. The same symbol again takes it out.
 * @param {Game} game
 * @param {number} spot
 * @param {number} symbol
 * @param {boolean} inPencil
 */
export function write(game, spot, symbol, inPencil) {
  return game.change((marks) => {
    if (!inPencil) return put(game, spot, game.entry(spot) === symbol ? BLANK : symbol);
    // Pencil marks that lay under an entry come back with it gone, and the new one joins them.
    marks.pencil[spot] =
      game.entry(spot) === BLANK ? marks.pencil[spot] ^ (1 << symbol) : marks.pencil[spot] | (1 << symbol);
    marks.entries[spot] = BLANK;
  });
}

/**
 * Takes out an entry, or else the pencil marks.
 * @param {Game} game
 * @param {number} spot
 */
export function erase(game, spot) {
  game.change((marks) => {
    if (game.entry(spot) === BLANK) marks.pencil[spot] = 0;
    marks.entries[spot] = BLANK;
  });
}

/**
 * The marks that taps go through, from none.
 * @type {Record<Spot["look"], number[]>}
 */
const TURNS = {
  symbol: [BLANK, 0, 1],
  star: [BLANK, 1, CROSS],
  dot: [BLANK, CROSS, 1],
  line: [BLANK, 1, CROSS],
  rail: [BLANK, 1, CROSS],
  bridge: [BLANK, 1, 2, CROSS],
  ring: [BLANK],
};

/**
 * Gives a spot its next mark, or crosses it off.
 * @param {Game} game
 * @param {number} spot
 * @param {boolean} isCrossing
 */
export function turn(game, spot, isCrossing) {
  const turns = isCrossing ? [BLANK, CROSS] : TURNS[game.spots[spot].look];
  const at = Math.max(turns.indexOf(game.entry(spot)), 0);
  game.change(() => put(game, spot, turns[(at + 1) % turns.length]));
}

/**
 * What a stroke along an edge makes of it: one more line, or none once it has all that it can take.
 * @param {Game} game
 * @param {number} edge
 * @param {boolean} isCrossing
 */
export function afterStroke(game, edge, isCrossing) {
  const entry = game.entry(edge);
  if (isCrossing) return entry === CROSS ? BLANK : CROSS;
  const next = Math.max(entry, 0) + 1;
  return TURNS[game.spots[edge].look].includes(next) ? next : BLANK;
}

/**
 * Rings the words that lie between two cells, read either way. Returns whether there are any.
 * @param {Game} game
 * @param {Point[]} ends
 */
export function ring(game, ends) {
  const letters = cellsBetween(ends[0], ends[1]).map((cell) => game.setup.symbols[game.symbolAt(cell)]);
  const [readings, value] = [[letters.join(""), letters.reverse().join("")], ringValue(ends)];
  // A word may also be seen inside a longer one, which is not its place.
  const isThere = (/** @type {number} */ word) =>
    readings.includes(game.spots[word].letters ?? "") && (game.answers?.[word] ?? value) === value;
  const words = [...game.spots.keys()].filter(isThere);
  game.change(() => {
    for (const word of words) put(game, word, value);
  });
  return words.length > 0;
}

/**
 * Puts the solution in a spot, as part of an edit.
 * @param {Game} game
 * @param {number} spot
 */
export const reveal = (game, spot) => put(game, spot, game.answers?.[spot] ?? BLANK);
