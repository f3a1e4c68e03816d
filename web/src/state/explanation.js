// Why the h of the board on show is what it is. However fast boards change, one question is open.

import { signal } from "@preact/signals";
import { ask } from "../engine/python.js";
import { report } from "./actions.js";

/** @import { Explanation, Requests } from "../types" */

export const explanation = signal(/** @type {Explanation | null} */ (null));

/** @type {Requests["explain"][0] | null} */
let latest = null;
let asking = false;

/** @param {typeof latest} question */
export function explain(question) {
  latest = question;
  if (asking || !question) return;
  asking = true;
  ask("explain", question)
    .then((answer) => (explanation.value = { ...question, ...answer }), report)
    .finally(() => {
      asking = false;
      if (latest !== question) explain(latest);
    });
}
