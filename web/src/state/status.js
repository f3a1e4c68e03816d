import { computed } from "@preact/signals";
import { engine } from "../engine/python.js";
import { notice } from "./actions.js";
import { exhaustion } from "./exhaustion.js";
import { steps, timeline, underWay } from "./exploration.js";
import { linksBeingRead } from "./link.js";
import { progress, result } from "./run.js";
import { puzzle } from "./setup.js";
import { view } from "./view.js";

/** The whole page's state, in a word. */
export const status = computed(() => {
  if (engine.value.phase === "failed" || notice.value) return "error";
  if (engine.value.phase !== "ready" || linksBeingRead.value || !puzzle.value) return "booting";
  if (view.value === "search") {
    const replaysAsItPlays = steps.playing.value && timeline.value?.result;
    if ((underWay.value && !replaysAsItPlays) || exhaustion.value?.done === false)
      return "searching";
    return timeline.value?.result?.status ?? (puzzle.value.solvable ? "ready" : "unsolvable");
  }
  if (progress.value) return "searching";
  return result.value?.status ?? (puzzle.value.solvable ? "ready" : "unsolvable");
});
