// Which frame of the solution is on show.

import { computed, effect, signal } from "@preact/signals";
import { solutionBoards } from "../boards.js";
import { result } from "./run.js";

/** In moves a second. */
export const PLAY_SPEEDS = [0.5, 1, 2, 4, 8, 16, 32];

export const solution = computed(() => {
  const solved = result.value;
  if (!solved || solved.moves === null) return null;
  return { ...solved, moves: solved.moves, boardAt: solutionBoards(solved) };
});

/** @typedef {NonNullable<typeof solution.value>} Solution */

const wanted = signal(0);
export const step = computed(() => Math.min(wanted.value, solution.value?.moves.length ?? 0));
export const playing = signal(false);
export const playSpeed = signal(2);

/** A step that is set while a search is under way is where its solution will open. @param {number} to */
export function goTo(to) {
  playing.value = false;
  wanted.value = Math.max(0, to);
}

/** @param {number} steps */
export const stepBy = (steps) => goTo(step.value + steps);

export function togglePlay() {
  if (playing.value) return goTo(step.value);
  const atEnd = step.value === solution.value?.moves.length;
  wanted.value = atEnd ? 0 : step.value + 1;
  playing.value = true;
}

result.subscribe((outcome) => {
  if (!outcome) goTo(0);
});

effect(() => {
  if (!playing.value) return;
  if (step.value === (solution.value?.moves.length ?? 0)) return void (playing.value = false);
  const timer = setTimeout(() => wanted.value++, 1000 / playSpeed.value);
  return () => clearTimeout(timer);
});
