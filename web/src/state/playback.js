// Which frame of the solution is on show.

import { computed } from "@preact/signals";
import { solutionBoards } from "../boards.js";
import { Player } from "./player.js";
import { result } from "./run.js";

export const solution = computed(() => {
  const solved = result.value;
  if (!solved || solved.moves === null) return null;
  return { ...solved, moves: solved.moves, boardAt: solutionBoards(solved) };
});

/** @typedef {NonNullable<typeof solution.value>} Solution */

export const frames = new Player(
  () => solution.value?.moves.length ?? 0,
  [0.5, 1, 2, 4, 8, 16, 32],
  2,
);

result.subscribe((outcome) => {
  if (!outcome) frames.goTo(0);
});
