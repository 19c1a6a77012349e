// A puzzle's page: joins the parts, and keeps the reader's progress.

import { BLANK, Game } from "./game.js";
import { listenToKeys } from "./keyboard.js";
import { put, reveal } from "./marking.js";
import { allOf, byId, dataOf, say, unpackKey } from "./page.js";
import { listenToPointer } from "./pointer.js";
import { keep, recall, recallProgress } from "./storage.js";
import { Timer } from "./timer.js";
import { Tutor } from "./tutor.js";
import { View } from "./view.js";
import { report } from "./voice.js";

/** This setting holds for all puzzles. */
const UNTIMED = "bookgen-untimed";

class Player {
  /**
   * @param {Setup} setup
   * @param {Key | null} key
   */
  constructor(setup, key) {
    this.game = new Game(setup, key?.answers ?? null);
    this.view = new View(this.game);
    this.tutor = key && new Tutor(this.view, key);
    this.timer = new Timer(this.game.isSolved, () => this.game.isBegun() && this.save());
    this.timed = /** @type {HTMLInputElement} */ (byId("timed"));
  }

  isLive = () => !this.timer.isPaused && !this.game.isSolved();

  save() {
    const { game, timer } = this;
    /** @type {Progress} */
    const progress = { ...game.marks, seconds: timer.seconds, isSolved: game.isSolved() };
    byId("unkept").hidden = keep(game.setup.key, game.isBegun() ? progress : null);
  }

  load() {
    const { game } = this;
    const stored = recallProgress(game.setup.key);
    const fits = stored?.entries.length === game.spots.length && stored.pencil.length === game.spots.length;
    game.marks = fits
      ? { entries: stored.entries, pencil: stored.pencil, isRevealed: stored.isRevealed }
      : game.blank();
    [game.past, game.future] = [[], []];
    this.timer.set(fits ? stored.seconds : 0);
    this.refresh();
  }

  refresh() {
    const [{ game, view, timed }, isSolved] = [this, this.game.isSolved()];
    byId("game").classList.toggle("solved", isSolved);
    byId("pause").hidden = !timed.checked;
    byId("finish").hidden = !isSolved;
    const verdict = game.marks.isRevealed ? "web-revealed" : timed.checked ? "web-solved-in" : "web-solved";
    byId("verdict").textContent = say(verdict, { time: this.timer.text() });
    const whenFull = game.answers ? say("web-full") : (byId("unchecked")?.textContent ?? "");
    report(isSolved || !game.isFull() ? "" : whenFull);
    const idle = { undo: game.past.length === 0, redo: game.future.length === 0, hint: isSolved, check: isSolved };
    // A button that is disabled outright would drop the keyboard's focus.
    for (const [id, isIdle] of Object.entries(idle)) byId(id)?.setAttribute("aria-disabled", `${isIdle}`);
    if (isSolved) [view.cursor, view.anchor] = [null, null];
    if (isSolved && view.isZoomed) view.zoom(false);
    if (this.tutor) this.tutor.close();
    else view.draw();
  }

  /** Reveals the cell at the cursor with the edges that end there, or else the next word. */
  revealOne() {
    const [{ game }, { cursor }] = [this, this.view];
    const here = cursor ? [game.spotAt(cursor) ?? [], game.edgesAt(cursor)].flat() : [];
    const spots = game.setup.way === "word" ? game.lacking().slice(0, 1) : here;
    if (spots.length === 0) report(say("web-choose"));
    game.change(() => {
      for (const spot of spots) reveal(game, spot);
    });
  }

  revealAll() {
    const { game } = this;
    game.change((marks) => {
      marks.isRevealed ||= !game.isSolved();
      game.answers?.forEach((answer, spot) => {
        const { way, look } = game.spots[spot];
        put(game, spot, look === "dot" || (answer === 0 && way !== "digit") ? BLANK : answer);
      });
    });
  }

  /** It can be undone, so it asks nothing. */
  restart() {
    this.timer.set(0);
    this.game.change((marks) => Object.assign(marks, this.game.blank()));
  }

  listenToButtons() {
    const [{ game, view, tutor, timer }, menu] = [this, /** @type {HTMLDialogElement} */ (byId("menu"))];
    const whileLive = (/** @type {() => unknown} */ act) => () => this.isLive() && act();
    /** @type {Record<string, () => unknown>} */
    const acts = {
      undo: () => !timer.isPaused && game.undo(),
      redo: () => !timer.isPaused && game.redo(),
      pencil: () => view.takePencil(!view.inPencil),
      hint: whileLive(() => tutor?.advance()),
      onward: whileLive(() => tutor?.advance()),
      back: () => tutor?.back(),
      dismiss: () => tutor?.close(),
      check: whileLive(() => tutor?.check()),
      zoom: () => view.zoom(!view.isZoomed),
      pause: () => timer.pause(this.isLive()),
      resume: () => timer.pause(false),
      more: () => menu.showModal(),
    };
    for (const [id, act] of Object.entries(acts)) byId(id)?.addEventListener("click", act);
    // After a click of the mouse, the keys should still go to the grid.
    byId("game").addEventListener("click", ({ detail, target }) => {
      const isLost = target instanceof Element && target.closest("#resume");
      if (((detail > 0 && !matchMedia("(pointer: coarse)").matches) || isLost) && !menu.open)
        view.board.focus({ preventScroll: true });
    });
    /** @type {Record<string, () => unknown>} */
    const choices = {
      rules: () => byId("rules").focus(),
      "reveal-one": () => this.revealOne(),
      "reveal-all": () => this.revealAll(),
      restart: () => this.restart(),
      print: () => print(),
    };
    for (const button of allOf("button", menu)) {
      button.addEventListener("click", () => {
        menu.close();
        timer.pause(false);
        choices[button.getAttribute("value") ?? ""]?.();
      });
    }
    this.timed.addEventListener("change", () => {
      keep(UNTIMED, this.timed.checked ? null : true);
      this.refresh();
    });
    addEventListener("keydown", ({ key }) => key === "Escape" && tutor?.close());
  }
}

export async function play() {
  const player = new Player(dataOf("setup"), await unpackKey());
  const { game, view } = player;
  player.timed.checked = !recall(UNTIMED);
  view.takePencil(false);
  player.load();
  player.save();
  game.addEventListener("change", () => {
    player.save();
    player.refresh();
    // This comes after whatever the move itself has a screen reader say.
    if (game.isSolved()) setTimeout(() => byId("voice").replaceChildren(byId("verdict").textContent ?? ""));
  });
  // Another tab may have the same puzzle, and Back may bring this page back as it was.
  const marksOf = (/** @type {Marks | null} */ it) => `${it?.entries} ${it?.pencil}`;
  const isStale = () => marksOf(recallProgress(game.setup.key)) !== marksOf(game.marks);
  addEventListener("storage", ({ key }) => key === game.setup.key && (document.hidden || isStale()) && player.load());
  addEventListener("pageshow", ({ persisted }) => persisted && byId("unkept").hidden && player.load());
  listenToPointer(view, player.isLive);
  listenToKeys(view, player.isLive);
  player.listenToButtons();
  document.body.classList.add("ready");
}
