// Gives a hint in stages: where to look, each step of the reasoning, and then the move.

import { BLANK } from "./game.js";
import { lowestOf, nextStages, spotsNear } from "./hints.js";
import { CROSS, put, reveal } from "./marking.js";
import { byId, say } from "./page.js";
import { View } from "./view.js";
import { markName, report, spotName } from "./voice.js";

/** @typedef {{ count?: string, sentence: string, aside?: string, button: string, overlay: Overlay }} Slide */

export class Tutor {
  /** @type {Slide[]} */
  slides = [];
  at = 0;
  /** The edit that ends the hint. */
  conclude = () => {};

  /**
   * @param {View} view
   * @param {Key} key
   */
  constructor(view, key) {
    this.view = view;
    this.game = view.game;
    this.key = key;
  }

  /** Opens a hint, or goes on with it. */
  advance() {
    if (this.slides.length === 0) this.prepare();
    else if (this.at + 1 < this.slides.length) this.at++;
    else return this.finish();
    this.present();
  }

  back() {
    this.at = Math.max(this.at - 1, 0);
    this.present();
  }

  close() {
    const hadFocus = byId("lesson").contains(document.activeElement);
    [this.slides, this.at] = [[], 0];
    this.present();
    if (hadFocus) this.view.board.focus({ preventScroll: true });
  }

  /** Lights the mistakes, and says how many there are. */
  check() {
    const wrong = this.game.mistakes();
    this.close();
    this.view.overlay = { wrong };
    this.view.draw();
    if (wrong.length > 0) this.view.show(this.game.endsOf(wrong[0])[0]);
    report(wrong.length > 0 ? this.fault(wrong) : say("web-no-mistake"));
  }

  /** @param {number[]} wrong */
  fault(wrong) {
    return say(wrong.length > 1 ? "web-mistakes" : "web-mistake", {
      count: wrong.length,
      place: spotName(this.game, wrong[0]),
    });
  }

  prepare() {
    const [{ game, key }, wrong] = [this, this.game.mistakes()];
    report("");
    if (wrong.length > 0) {
      this.slides = [{ sentence: this.fault(wrong), button: "web-erase", overlay: { wrong } }];
      this.conclude = () => {
        for (const spot of wrong) put(game, spot, BLANK);
      };
      return;
    }
    const stages = nextStages(game, key, this.view.cursor);
    if (stages.length === 0) {
      const [spot] = game.lacking();
      const sentence = say("web-stalled", { place: spotName(game, spot) });
      this.slides = [{ sentence, button: "web-make-move", overlay: { strikes: [[spot, 0]] } }];
      this.conclude = () => reveal(game, spot);
      return;
    }
    const { pointer, area, pattern, square, advice, strikes } = stages[0].move;
    const lit =
      key.areas[area].length > 0 ? { area: key.areas[area] } : pattern.length > 0 ? { area: pattern } : { strikes };
    const first = { sentence: pointer, aside: key.advice[advice], button: "web-why", overlay: { ...lit, square } };
    this.slides = [first, ...stages.map((stage, at) => this.slide(stage, at, stages))];
    this.conclude = () => this.makeMoves(stages.map(({ move }) => move));
  }

  /** @type {(stage: import("./hints.js").Stage, at: number, stages: import("./hints.js").Stage[]) => Slide} */
  slide({ move, possible, ahead }, at, stages) {
    const [{ game, key }, isLast] = [this, at === stages.length - 1];
    const [area, { pattern, square, strikes, supposed }] = [key.areas[move.area], move];
    const own = [...strikes, ...supposed].map(([spot]) => spot);
    const places = [...area, ...pattern, ...own.flatMap((spot) => game.spots[spot].ends)];
    // Pencil marks matter only in the step's own cells, but a cross also does next to them.
    const hasPencil = game.setup.way === "digit";
    const near = hasPencil && (isLast || supposed.length > 0) ? [] : spotsNear(game, places, hasPencil ? 0.1 : 1.01);
    const open = near.filter((spot) => game.entry(spot) === BLANK && (hasPencil || game.leftAtGlance(spot) > 0b10));
    /** @type {Overlay} */
    const overlay = {
      area,
      pattern,
      square,
      strikes,
      supposed,
      faded: ahead,
      possible: open.map((spot) => [spot, possible[spot]]),
    };
    if (hasPencil && isLast && move.needs) Object.assign(overlay, this.grounds(move));
    const asides = [
      ahead.length > 0 && say("web-ahead"),
      at > 0 && stages[at - 1].move.advice !== move.advice && key.advice[move.advice],
      // Crosses that no step has made come from what a solver does without thinking.
      !hasPencil &&
        open.some((spot) => (stages[0].possible[spot] & 0b10) === 0) &&
        `${say("web-crosses")} ${byId("habits").textContent}`,
    ];
    return {
      count: stages.length > 1 ? say("web-step", { number: at + 1, count: stages.length }) : "",
      sentence: move.sentence,
      aside: asides.filter(Boolean).join(" "),
      button: isLast ? "web-make-move" : "web-next-step",
      overlay,
    };
  }

  /**
   * Why a cell has one symbol left, or a symbol one cell: the symbols in the way, and what the hint has struck.
   * @type {(move: Move) => Overlay}
   */
  grounds({ needs }) {
    const { game } = this;
    const open = (needs ?? []).filter(([spot]) => game.entry(spot) === BLANK);
    const inTheWay = open.flatMap(([spot, values]) => {
      const rivals = game.rivals[spot].filter(
        (rival) => game.symbolAt(rival) !== BLANK && (values >> game.symbolAt(rival)) & 1,
      );
      return [...new Map(rivals.map((rival) => [game.symbolAt(rival), rival])).values()];
    });
    /** @type {Removal[]} */
    const struck = open.map(([spot, values]) => [spot, values & game.leftAtGlance(spot)]);
    const pattern = [...new Map(inTheWay.map((place) => [`${place}`, place])).values()];
    return { pattern, possible: struck, crossed: struck };
  }

  /**
   * Writes in what the last move finds, and crosses off what the others rule out.
   * @param {Move[]} moves
   */
  makeMoves(moves) {
    const { game } = this;
    for (const [at, { strikes }] of moves.entries()) {
      for (const [spot, values] of strikes) {
        const [{ way, look }, value] = [game.spots[spot], lowestOf(~values)];
        const isCross = way !== "digit" && values === (look === "bridge" ? 0b110 : 0b10);
        if (isCross) put(game, spot, CROSS);
        else if (at < moves.length - 1) continue;
        else if (way === "word") reveal(game, spot);
        else put(game, spot, Math.max(value, game.entry(spot)));
      }
    }
  }

  finish() {
    const { game, view } = this;
    const before = [...game.marks.entries];
    game.change(this.conclude);
    const made = [...before.keys()].filter((spot) => game.entry(spot) !== before[spot] && game.entry(spot) !== BLANK);
    byId("voice").textContent = made.map((spot) => `${spotName(game, spot)}: ${markName(game, spot)}`).join("; ");
    if (made.length > 0 && !game.isSolved()) view.moveTo(game.endsOf(made[0])[0]);
  }

  present() {
    const [slide, { view, game }] = [this.slides[this.at], this];
    byId("lesson").hidden = !slide;
    [view.overlay, view.hasRulers] = [slide?.overlay ?? {}, Boolean(slide)];
    view.draw();
    if (!slide) return;
    byId("count").textContent = slide.count ?? "";
    byId("sentence").textContent = slide.sentence;
    byId("aside").textContent = slide.aside ?? "";
    byId("onward").textContent = say(slide.button);
    if (this.at === 0 && document.activeElement === byId("back")) byId("onward").focus();
    byId("back").hidden = this.at === 0;
    byId("teaching").scrollTop = 0;
    const { area = [], strikes = [], wrong = [], possible = [] } = slide.overlay;
    if (game.setup.way === "digit" && possible.length > 0) view.zoomIfSmall();
    const places = [
      ...wrong.slice(0, 1).flatMap(game.endsOf),
      ...strikes.flatMap(([spot]) => game.spots[spot].ends),
      ...area,
    ];
    const middle = (/** @type {number} */ axis) => places.reduce((sum, it) => sum + it[axis], 0) / places.length;
    if (places.length > 0) view.show([middle(0), middle(1)], true);
  }
}
