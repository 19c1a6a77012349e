// Chooses among the moves that came with the puzzle. It deduces nothing: it only compares what each move needs with
// what the grid shows.

import { BLANK, EVERY, Game } from "./game.js";
import { distance, nearestOn } from "./geometry.js";

/**
 * A move as the reader meets it. `possible` has the values that each spot has for it, and `ahead` the spots near it
 * that it takes for open although the reader has marked them.
 * @typedef {{ move: Move, possible: number[], ahead: number[] }} Stage
 */

/** A stage that is behind the reader counts as this many more. */
const COST_OF_AHEAD = 4;

/** @param {number} values */
export const lowestOf = (values) => 31 - Math.clz32(values & -values);

/**
 * The values of a removal that the grid does not show to be ruled out.
 * @type {(game: Game, removal: Removal) => number}
 */
function unseen(game, [spot, values]) {
  if (values === EVERY) return game.entry(spot) === BLANK ? EVERY : 0;
  return values & game.leftAtGlance(spot);
}

/**
 * A symbol must be written in, however plain it is.
 * @type {(game: Game, move: Move) => boolean}
 */
const isLacking = (game, { strikes }) =>
  strikes.some((it) => (game.spots[it[0]].way === "digit" ? game.entry(it[0]) === BLANK : unseen(game, it) !== 0));

/**
 * The spots that lie in or along some places.
 * @type {(game: Game, places: Point[], reach?: number) => number[]}
 */
export function spotsNear(game, places, reach = 0.51) {
  const isNear = (/** @type {Spot} */ { ends }) =>
    ends.length > 0 && places.some((place) => distance(place, nearestOn(ends, place)) <= reach);
  return game.spots.flatMap((spot, number) => (isNear(spot) ? [number] : []));
}

/**
 * The moves of a lead that the reader needs, and whether the grid shows all else that they rest on.
 * @param {Game} game
 * @param {Move[]} moves
 */
function needed(game, moves) {
  /** @type {Map<number, number>} */
  const wanted = new Map();
  const want = (/** @type {Removal} */ it) => wanted.set(it[0], (wanted.get(it[0]) ?? 0) | unseen(game, it));
  const kept = new Set();
  for (const [at, move] of [...moves.entries()].reverse()) {
    if (kept.size > 0 && !move.strikes.some(([spot, values]) => (wanted.get(spot) ?? 0) & values)) continue;
    kept.add(move);
    for (const [spot, values] of move.strikes) wanted.set(spot, (wanted.get(spot) ?? 0) & ~values);
    (move.needs ?? moves.slice(0, at).flatMap(({ strikes }) => strikes)).forEach(want);
  }
  return { kept, isGrounded: [...kept].every(({ needs }) => needs) && ![...wanted.values()].some(Boolean) };
}

/**
 * @param {Game} game
 * @param {Key} key
 * @param {Move[]} moves
 * @param {Set<Move>} kept
 * @param {{ possible: number[], written: Set<number> }} position
 * @returns {Stage[]}
 */
function stagesOf(game, key, moves, kept, { possible, written }) {
  const left = [...possible];
  const isAhead = (/** @type {number} */ spot) =>
    game.spots[spot].way === "digit"
      ? game.entry(spot) !== BLANK && !written.has(spot)
      : game.spots[spot].look !== "dot" && game.entry(spot) > lowestOf(left[spot]);
  return moves.flatMap((move) => {
    const own = [...move.strikes, ...move.supposed].map(([spot]) => spot);
    const near = () => new Set([...own, ...spotsNear(game, [...key.areas[move.area], ...move.pattern])]);
    const stages = kept.has(move)
      ? [{ move, possible: [...left], ahead: move.isTimeless ? [] : [...near()].filter(isAhead) }]
      : [];
    for (const [spot, values] of move.strikes) left[spot] &= ~values;
    return stages;
  });
}

/**
 * The next thing that the reader can write in, after the deductions that it rests on. The grid must have no mistake.
 * There is none where the techniques go no further.
 * @param {Game} game
 * @param {Key} key
 * @param {Point | null} cursor
 * @returns {Stage[]}
 */
export function nextStages(game, key, cursor) {
  const position = { possible: game.spots.map(() => EVERY), written: new Set() };
  const open = key.standing.filter((move) => isLacking(game, move) && move.needs?.every((it) => !unseen(game, it)));
  if (open.length > 0) {
    // Of the easiest, the one that is nearest to where the reader is working.
    const far = (/** @type {Move} */ move) => (cursor ? distance(cursor, move.pattern[0]) : 0);
    const [move] = open.filter(({ advice }) => advice === open[0].advice).sort((a, b) => far(a) - far(b));
    return [{ move, possible: position.possible, ahead: [] }];
  }
  /** @type {Stage[][]} */
  const choices = [];
  for (const { written, settled, moves } of key.leads) {
    for (const spot of written) position.written.add(spot);
    for (const [spot, values] of settled) position.possible[spot] &= ~values;
    if (!isLacking(game, moves[moves.length - 1])) continue;
    // The reader has all that comes before the first lead that is lacking. A later one must show that it holds.
    const { kept, isGrounded } = needed(game, moves);
    if (choices.length === 0 || isGrounded) choices.push(stagesOf(game, key, moves, kept, position));
  }
  const cost = (/** @type {Stage[]} */ stages) =>
    stages.reduce((sum, it) => sum + 1 + (it.ahead.length && COST_OF_AHEAD), 0);
  return choices.sort((a, b) => cost(a) - cost(b))[0] ?? [];
}
