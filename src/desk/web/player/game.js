// The reader's marks, their history, and what can be seen from them.

import { isSame, ringEnds, sideTowards } from "./geometry.js";

export const BLANK = -1;
/** Where a move needs every value ruled out, it needs the spot filled. */
export const EVERY = 0xffff;

export class Game extends EventTarget {
  /** @type {Marks[]} */
  past = [];
  /** @type {Marks[]} */
  future = [];
  /**
   * The spot in each cell, and the edges that end at each point.
   * @type {Map<string, number>}
   */
  cells = new Map();
  /** @type {Map<string, number[]>} */
  edges = new Map();

  /**
   * @param {Setup} setup
   * @param {number[] | null} answers
   */
  constructor(setup, answers) {
    super();
    this.setup = setup;
    this.spots = setup.spots;
    this.answers = answers;
    this.marks = this.blank();
    this.spots.forEach(({ way, ends }, spot) => {
      for (const end of ends) {
        if (way === "edge") this.edges.set(`${end}`, [...this.edgesAt(end), spot]);
        else this.cells.set(`${end}`, spot);
      }
    });
    /** @type {Point[][]} */
    this.rivals = this.spots.map(() => []);
    for (const group of setup.rivals) {
      const middles = group.map((cell) => this.middleOf(cell));
      for (const middle of middles) {
        this.rivals[this.spotAt(middle) ?? BLANK]?.push(...middles.filter((other) => other !== middle));
      }
    }
  }

  /** @returns {Marks} */
  blank() {
    return { entries: this.spots.map(() => BLANK), pencil: this.spots.map(() => 0), isRevealed: false };
  }

  /** @type {(cell: number) => Point} */
  middleOf = (cell) => [(cell % this.setup.cols) + 0.5, Math.floor(cell / this.setup.cols) + 0.5];

  /** @param {Point} middle */
  spotAt = (middle) => this.cells.get(`${middle}`);

  /** @param {Point} point */
  edgesAt = (point) => this.edges.get(`${point}`) ?? [];

  /** @type {(edge: number, end: Point) => Point} */
  otherEnd = (edge, end) => this.spots[edge].ends[isSame(this.spots[edge].ends[0], end) ? 1 : 0];

  /** @param {number} spot */
  entry = (spot) => this.marks.entries[spot];

  /**
   * A word has a place only once it is ringed.
   * @param {number} spot
   */
  endsOf = (spot) => (this.spots[spot].way === "word" ? ringEnds(this.entry(spot)) : this.spots[spot].ends);

  /**
   * The symbol that is printed or written in a cell.
   * @param {Point} middle
   */
  symbolAt(middle) {
    const [spot, { rows, cols, printed }] = [this.spotAt(middle), this.setup];
    if (spot !== undefined) return this.spots[spot].way === "digit" ? this.entry(spot) : BLANK;
    const [col, row] = middle.map(Math.floor);
    return col >= 0 && col < cols && row >= 0 && row < rows ? printed[row * cols + col] : BLANK;
  }

  /**
   * The sides by which lines, printed or drawn, leave a point.
   * @param {Point} point
   */
  sidesAt(point) {
    const drawn = this.edgesAt(point).filter((edge) => this.entry(edge) > 0);
    const stubs = this.setup.stubs.filter(([middle]) => isSame(middle, point)).map(([, side]) => side);
    return [...stubs, ...drawn.map((edge) => sideTowards(point, this.otherEnd(edge, point)))];
  }

  /**
   * The values that a spot's own mark leaves it. One bridge may yet become two.
   * @param {number} spot
   */
  leftByEntry(spot) {
    const [entry, { look }] = [this.entry(spot), this.spots[spot]];
    if (entry === BLANK) return EVERY;
    if (look === "ring") return 0b10;
    return look === "bridge" && entry === 1 ? 0b110 : 1 << entry;
  }

  /**
   * The values that it can have at a glance, going by the marks next to it too.
   * @param {number} spot
   */
  leftAtGlance(spot) {
    const { way, ends } = this.spots[spot];
    if (this.entry(spot) !== BLANK) return this.leftByEntry(spot);
    if (way === "cell") return this.sidesAt(ends[0]).length > 0 ? 0b10 : EVERY;
    if (way === "edge") return ends.some((end) => this.entry(this.spotAt(end) ?? BLANK) === 0) ? 0b01 : EVERY;
    const symbols = this.rivals[spot].map((rival) => this.symbolAt(rival)).filter((symbol) => symbol !== BLANK);
    return symbols.reduce((left, symbol) => left & ~(1 << symbol), EVERY);
  }

  /** The spots whose marks are wrong. Pencil marks never are, since people use them in many ways. */
  mistakes() {
    return (this.answers ?? []).flatMap((answer, spot) => {
      const isRight =
        this.spots[spot].way === "word" ? this.entry(spot) === answer : this.leftByEntry(spot) & (1 << answer);
      return this.entry(spot) === BLANK || isRight ? [] : [spot];
    });
  }

  /** The spots that differ from the solution. No cross or dot is needed. */
  lacking() {
    return (this.answers ?? []).flatMap((answer, spot) => {
      const { way, look } = this.spots[spot];
      const value = way === "cell" || way === "edge" ? Math.max(this.entry(spot), 0) : this.entry(spot);
      return look === "dot" || value === answer ? [] : [spot];
    });
  }

  isSolved = () => this.answers !== null && this.lacking().length === 0;

  isFull = () => this.setup.way === "digit" && !this.marks.entries.includes(BLANK);

  isBegun = () => JSON.stringify(this.marks) !== JSON.stringify(this.blank());

  /**
   * Makes an edit that can be undone, with the one before if it `continues` that. Returns whether it did anything.
   * @param {(marks: Marks) => void} edit
   */
  change(edit, continues = false) {
    const before = structuredClone(this.marks);
    edit(this.marks);
    if (JSON.stringify(this.marks) === JSON.stringify(before)) return false;
    if (!continues) this.past.push(before);
    this.future = [];
    return this.dispatchEvent(new Event("change"));
  }

  /**
   * @param {Marks[]} from
   * @param {Marks[]} to
   */
  travel(from, to) {
    const marks = from.pop();
    if (!marks) return;
    to.push(this.marks);
    this.marks = marks;
    this.dispatchEvent(new Event("change"));
  }

  undo = () => this.travel(this.past, this.future);

  redo = () => this.travel(this.future, this.past);
}
