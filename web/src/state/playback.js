// Which solution is on show, and which frame of it. A search may go on finding shorter ones.

import { batch, computed, effect, signal, untracked } from "@preact/signals";
import { solutionBoards } from "../boards.js";
import { engine } from "../engine/connection.js";
import { Player } from "./player.js";
import { best, result, runsBegun, watching } from "./run.js";

/** @import { Result } from "../types" */
/** @typedef {Result & { moves: string }} Solved */

/** Most searches end sooner than this, and their first, long solution is never seen. */
const PATIENCE_MS = 700;

const shortest = computed(() => {
  const found = result.value ?? best.value;
  return found && found.moves !== null ? /** @type {Solved} */ (found) : null;
});

const shown = signal(/** @type {Solved | null} */ (null));
const patient = signal(true);
let touched = false; // The user has stepped or played the solution on show.

export const solution = computed(
  () => shown.value && { ...shown.value, boardAt: solutionBoards(shown.value) },
);

/** @typedef {NonNullable<typeof solution.value>} Solution */

/** A solution that is held back, because the user is stepping through a longer one. */
export const shorter = computed(() =>
  shortest.value && shown.value && shortest.value.moves.length < shown.value.moves.length
    ? shortest.value
    : null,
);

export const frames = new Player(
  () => shown.value?.moves.length ?? 0,
  [0.5, 1, 2, 4, 8, 16, 32],
  2,
);

/** @param {Solved | null} next */
export function showFromStart(next) {
  batch(() => {
    shown.value = next;
    frames.goTo(0);
  });
  touched = false;
}

frames.wanted.subscribe(() => (touched = shown.peek() !== null));

runsBegun.subscribe(() => frames.goTo(0));

effect(() => {
  patient.value = true;
  if (!runsBegun.value || engine.value.phase !== "ready") return;
  const timer = setTimeout(() => (patient.value = false), PATIENCE_MS);
  return () => clearTimeout(timer);
});

effect(() => {
  const found = shortest.value;
  const due = result.value !== null || !(patient.value || watching.value);
  untracked(() => {
    if (!found) return void (shown.value && showFromStart(null));
    const replaces = shown.value ? !touched || found.moves === shown.value.moves : due;
    if (replaces) shown.value = found;
  });
});
