// Places and marks in words, for messages and for screen readers.

import { BLANK, Game } from "./game.js";
import { sideTowards } from "./geometry.js";
import { byId, say } from "./page.js";

const SIDE_WORDS = ["web-top", "web-right", "web-bottom", "web-left"];

/** @type {(game: Game, point: Point) => string} */
function cellName({ setup }, [x, y]) {
  return say("cell-name", {
    row: Math.min(Math.floor(y) + 1, setup.rows),
    column: Math.min(Math.floor(x) + 1, setup.cols),
  });
}

/**
 * A line along the cells' sides is named by a cell and a side of it, and any other by its ends.
 * @type {(game: Game, spot: number) => string}
 */
export function spotName(game, spot) {
  const [{ rows, cols }, [from, to]] = [game.setup, game.endsOf(spot)];
  if (!to) return cellName(game, from);
  if (game.spots[spot].look !== "line") return `${cellName(game, from)}–${cellName(game, to)}`;
  const side = from[1] === to[1] ? (from[1] < rows ? 0 : 2) : from[0] < cols ? 3 : 1;
  return `${cellName(game, from)} (${say(SIDE_WORDS[side])})`;
}

/** @type {(game: Game, spot: number) => string} */
export function markName(game, spot) {
  const [{ look, letters }, entry, { symbols }] = [game.spots[spot], game.entry(spot), game.setup];
  const pencil = symbols.filter((_, symbol) => (game.marks.pencil[spot] >> symbol) & 1);
  if (entry === BLANK) return pencil.length > 0 ? say("web-marks", { marks: pencil.join(" ") }) : say("web-empty");
  if (look === "symbol" || look === "ring") return letters ?? symbols[entry];
  return say(["web-crossed", look === "star" || look === "dot" ? `web-${look}` : "web-line", "web-two-lines"][entry]);
}

/**
 * Tells a screen reader where the cursor is, and all that is there.
 * @type {(game: Game, cursor: Point) => void}
 */
export function describe(game, cursor) {
  const [[col, row], spot, { rows, cols }] = [cursor.map(Math.floor), game.spotAt(cursor), game.setup];
  const edges = game.edgesAt(cursor).filter((edge) => game.entry(edge) !== BLANK);
  const facts = [
    spot === undefined ? "" : markName(game, spot),
    cursor[1] >= 0 && cursor[1] <= rows ? say("place-row", { row: row + 1 }) : "",
    cursor[0] >= 0 && cursor[0] <= cols ? say("place-column", { column: col + 1 }) : "",
    game.setup.labels[`${col},${row}`],
    ...edges.map(
      (edge) => `${say(SIDE_WORDS[sideTowards(cursor, game.otherEnd(edge, cursor))])}: ${markName(game, edge)}`,
    ),
  ];
  byId("voice").textContent = facts.filter(Boolean).join("; ");
}

/**
 * Shows a short message until the next move.
 * @param {string} text
 */
export function report(text) {
  byId("status").textContent = text;
}
