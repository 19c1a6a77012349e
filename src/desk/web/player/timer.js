// The time that the reader has spent. It stands still while the page is out of sight.

import { byId } from "./page.js";

export class Timer {
  seconds = 0;
  isPaused = false;

  /**
   * @param {() => boolean} isOver
   * @param {() => void} onTick
   */
  constructor(isOver, onTick) {
    let last = performance.now();
    setInterval(() => {
      const [before, now] = [Math.floor(this.seconds), performance.now()];
      // A longer gap is a computer that was asleep.
      if (!this.isPaused && !document.hidden && !isOver()) this.seconds += Math.min(now - last, 2000) / 1000;
      last = now;
      if (Math.floor(this.seconds) === before) return;
      this.set(this.seconds);
      onTick();
    }, 250);
  }

  /** @param {number} seconds */
  set(seconds) {
    this.seconds = seconds;
    byId("time").textContent = this.text();
  }

  text() {
    const [hours, minutes, seconds] = [this.seconds / 3600, (this.seconds / 60) % 60, this.seconds % 60].map(
      Math.floor,
    );
    const padded = (/** @type {number} */ part) => `${part}`.padStart(2, "0");
    return hours > 0 ? `${hours}:${padded(minutes)}:${padded(seconds)}` : `${minutes}:${padded(seconds)}`;
  }

  /**
   * The grid is hidden meanwhile.
   * @param {boolean} isPaused
   */
  pause(isPaused) {
    this.isPaused = isPaused;
    byId("game").classList.toggle("paused", isPaused);
    byId("pause").ariaPressed = `${isPaused}`;
    byId("resume").hidden = !isPaused;
  }
}
