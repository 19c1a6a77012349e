// What a page tells the player. setup.rs and key.rs write it.

/** So many cells across and down from the top left corner of the grid. */
type Point = [number, number];

/** The number of a spot, and some of its values, a bit for each. */
type Removal = [number, number];

/** A way to mark. */
type Way = "digit" | "cell" | "edge" | "word";

/** A place that takes a mark. Its values count from 0: symbols, or none, one and two. */
interface Spot {
  way: Way;
  /** A dot is only a note, and a bridge may be double. */
  look: "symbol" | "star" | "dot" | "line" | "rail" | "bridge" | "ring";
  /** A cell has its middle, an edge has two ends, and a word has none. */
  ends: Point[];
  letters?: string;
}

interface Setup {
  /** The name under which progress is kept. */
  key: string;
  rows: number;
  cols: number;
  /** The cells of room for clues on the left, above, on the right and below. */
  margins: [number, number, number, number];
  /** The side of a cell. It is under 1 where the cells stand apart. */
  cell: number;
  /** The scale of a written symbol, and how far it stands below the middle of its cell. */
  seat: [number, number];
  hasCornerClues: boolean;
  way: Way;
  symbols: string[];
  /** For each cell in reading order, the symbol that is printed in it, or -1. */
  printed: number[];
  /** The cells that printed track leads into, and by which side, clockwise from 0 for the top. */
  stubs: [Point, number][];
  spots: Spot[];
  /** Groups of cells in which no symbol may stand twice. */
  rivals: number[][];
  /** What is printed in a cell, in words, by its column and row. */
  labels: Record<string, string>;
}

/** One step of a hint. */
interface Move {
  pointer: string;
  /** These two are indexes into the lists of the key. */
  advice: number;
  area: number;
  sentence: string;
  /** Whether the sentence stays true however much more is written in. */
  isTimeless: boolean;
  pattern: Point[];
  /** Two corners of the square in which the sentence counts cells, if that is not the whole grid. */
  square?: Point[];
  supposed: Removal[];
  strikes: Removal[];
  /** Null where it may rest on every earlier move of its lead, and on every earlier lead. */
  needs: Removal[] | null;
}

/** The moves up to the next thing written in, and what has been written and ruled out since the lead before. */
interface Lead {
  written: number[];
  settled: Removal[];
  moves: Move[];
}

interface Key {
  answers: number[];
  /** Moves that hold wherever the grid shows what they need, the easiest first. */
  standing: Move[];
  leads: Lead[];
  advice: string[];
  areas: Point[][];
}

/** The reader's marks. For each spot, `entries` has a value or -1, and `pencil` a bit for each symbol. */
interface Marks {
  entries: number[];
  pencil: number[];
  isRevealed: boolean;
}

interface Progress extends Marks {
  seconds: number;
  isSolved: boolean;
}

/** What a hint or a check lays over the grid. */
interface Overlay {
  area?: Point[];
  pattern?: Point[];
  square?: Point[];
  /** Spots. */
  wrong?: number[];
  faded?: number[];
  /** What the step knows to be possible in some spots, what it strikes, and what it only supposes. */
  possible?: Removal[];
  strikes?: Removal[];
  supposed?: Removal[];
  /** The pencil marks that are struck through, if they are not those of `strikes`. */
  crossed?: Removal[];
}
