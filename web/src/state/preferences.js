// How things are shown. None of this changes a search.

import { signal } from "@preact/signals";

/** Each is empty until the user or the link chooses. */
export const preferences = signal({ lang: "", theme: "", moves: "" });

/** @param {Partial<typeof preferences.value>} changes */
export function prefer(changes) {
  preferences.value = { ...preferences.value, ...changes };
}

/** @type {Record<string, string>} */
const OPPOSITE = { U: "D", D: "U", L: "R", R: "L" };

/** Whose direction a move names. */
export const mover = () => (preferences.value.moves === "tile" ? "tile" : "blank");

/**
 * The blank's direction as the user reads it, and so also the other way round.
 * @param {string} move
 */
export const asShown = (move) => (mover() === "tile" ? OPPOSITE[move] : move);
