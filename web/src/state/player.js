// A position among numbered steps, which can be moved by hand or left to play.

import { batch, computed, effect, signal } from "@preact/signals";

const MOST_TICKS_A_SECOND = 50;

export class Player {
  /**
   * @param {() => number} length The last step.
   * @param {number[]} speeds In steps a second.
   * @param {number} speed
   * @param {() => boolean} isWaiting For a step that is not ready, or for more of them.
   */
  constructor(length, speeds, speed, isWaiting = () => false) {
    this.length = computed(length);
    this.speeds = speeds;
    this.speed = signal(speed);
    /** It may be past the end, while a search is still under way. */
    this.wanted = signal(0);
    this.step = computed(() => Math.min(this.wanted.value, this.length.value));
    this.playing = signal(false);

    const waiting = computed(isWaiting);
    const atEnd = computed(() => this.step.value === this.length.value);
    effect(() => {
      if (!this.playing.value || waiting.value) return;
      if (atEnd.value) return void (this.playing.value = false);
      const stride = Math.ceil(this.speed.value / MOST_TICKS_A_SECOND);
      const tick = () =>
        (this.wanted.value = Math.min(this.step.value + stride, this.length.value));
      const timer = setInterval(tick, (1000 * stride) / this.speed.value);
      return () => clearInterval(timer);
    });
  }

  /** @param {number} step */
  goTo = (step) =>
    batch(() => {
      this.playing.value = false;
      this.wanted.value = Math.max(0, step);
    });

  /** @param {number} steps */
  stepBy = (steps) => this.goTo(this.step.value + steps);

  togglePlay = () => {
    const step = this.step.value;
    if (this.playing.value) return this.goTo(step);
    this.goTo(step === this.length.value ? 0 : step + 1);
    this.playing.value = true;
  };
}
