// Actions that depend on which view is open, or change it.

import { batch } from "@preact/signals";
import { act } from "./actions.js";
import { exhaust } from "./exhaustion.js";
import { explore, exploring } from "./exploration.js";
import { frames } from "./playback.js";
import { retire, run } from "./run.js";
import { view } from "./view.js";

/** Opening the Search view is asking for its search. @param {import("./view.js").View} name */
export function openView(name) {
  batch(() => {
    if (name === "search") {
      retire();
      frames.playing.value = false;
      exploring.value = true;
    }
    view.value = name;
  });
}

export const runInView = () => (view.value === "search" ? act(explore) : run());

export function searchAnyway() {
  openView("search");
  exhaust();
}
