// Playing by hand. Each slide changes the start board, so Run solves from wherever the player is.

import { effect, signal } from "@preact/signals";
import { ask } from "../engine/python.js";
import { act } from "./actions.js";
import { current, played, puzzle, setPuzzle } from "./setup.js";

export const hint = signal(
  /** @type {import("../types").Hint | "thinking" | "none" | null} */ (null),
);

effect(() => {
  if (puzzle.value) hint.value = null;
});

/** @param {{ cell: number } | { move: string }} where Of the blank. */
export const slide = (where) =>
  act(async () => {
    const { board, goal } = current();
    const boards = [board, ...(await ask("slide", { board, ...where }))];
    const reached = boards.pop();
    if (reached && boards.length) await setPuzzle(reached, goal, [...played.value, ...boards]);
  });

/** @param {number} index Into the boards played: -1 undoes a move, and 0 starts again. */
export const goBack = (index) =>
  act(async () => {
    const board = played.value.at(index);
    if (board) await setPuzzle(board, current().goal, played.value.slice(0, index));
  });

export const askForHint = () =>
  act(async () => {
    const { board, goal } = current();
    hint.value = "thinking";
    try {
      hint.value = (await ask("hint", { board, goal })) ?? "none";
    } finally {
      if (hint.value === "thinking") hint.value = null;
    }
  });
