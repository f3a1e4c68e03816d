// "Search anyway": every state that an unsolvable board can reach.

import { signal } from "@preact/signals";
import { ask } from "../engine/python.js";
import { layout } from "../boards.js";
import { manifest } from "../manifest.js";
import { report } from "./actions.js";
import { puzzle } from "./setup.js";

/** @import { Exhaustion, Puzzle } from "../types" */

export const exhaustion = signal(/** @type {Exhaustion | null} */ (null));

/** @param {Puzzle} shown */
export const canExhaust = ({ board, solvable }) =>
  !solvable && layout(board).tiles.length <= manifest.mostCellsToExhaust;

export async function exhaust() {
  const shown = puzzle.value;
  if (!shown || !canExhaust(shown) || exhaustion.value) return;
  /** @type {Exhaustion} */
  let reply = { counts: [], goalDepth: null, done: false };
  try {
    while (shown === puzzle.value) {
      exhaustion.value = reply;
      if (reply.done) return;
      reply = await ask("exhaust", { board: shown.board, goal: shown.goal });
    }
  } catch (error) {
    exhaustion.value = null;
    report(error);
  }
}

puzzle.subscribe(() => (exhaustion.value = null));
