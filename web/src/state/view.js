// Which view is open.

import { signal } from "@preact/signals";

export const VIEWS = /** @type {const} */ (["solve", "search"]);

/** @typedef {(typeof VIEWS)[number]} View */

export const view = signal(/** @type {View} */ ("solve"));

/** The tree has the room of the settings and the chart too. */
export const wide = signal(false);
