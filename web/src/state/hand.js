// Playing by hand. Each slide changes the start board, so Run solves from wherever the player is.

import { signal } from "@preact/signals";
import { ask } from "../engine/python.js";
import { act, report } from "./actions.js";
import { runsBegun } from "./run.js";
import { current, played, puzzle, setPuzzle } from "./setup.js";

export const hint = signal(/** @type {import("../types").Hint | "thinking" | null} */ (null));

let thinking = new AbortController();

function dropHint() {
  thinking.abort();
  thinking = new AbortController();
  hint.value = null;
}

puzzle.subscribe(dropHint);
runsBegun.subscribe(dropHint);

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

/** It may wait for a download, so later actions do not wait for it. */
export const askForHint = () => act(() => void think());

async function think() {
  dropHint();
  const { board, goal } = current();
  const cancel = thinking.signal;
  hint.value = "thinking";
  try {
    const given = await ask("hint", { board, goal }, cancel);
    if (!cancel.aborted) hint.value = given;
  } catch (error) {
    if (cancel.aborted) return;
    hint.value = null;
    report(error);
  }
}
