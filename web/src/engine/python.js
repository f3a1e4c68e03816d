// Python, as the rest of the page sees it: `ask` a question and await the answer.

import { Failure } from "../failure.js";
import { engine, send } from "./connection.js";
import { recorded } from "./recorded.js";
import { Order } from "./supplies.js";

/** @import { Requests } from "../types" */

/** A recorded reply to one of these is as good as Python's: no later request depends on it. */
const SELF_CONTAINED = ["examine", "check", "begin_survey", "record", "explain"];

/**
 * A question that is asked before Python is ready waits for it, unless the build recorded its
 * answer. One that needs NumPy or a table is asked again once the worker has them.
 * @template {keyof Requests} Name
 * @param {Name} name
 * @param {Requests[Name][0]} values
 * @param {AbortSignal} cancel Ends a wait for those.
 * @returns {Promise<Requests[Name][1]>}
 */
export async function ask(name, values, cancel = new AbortController().signal) {
  const early = engine.peek().phase !== "ready" && SELF_CONTAINED.includes(name);
  const known = early && recorded(name, values);
  if (known) return known;

  const request = JSON.stringify({ ask: name, ...values });
  let order;
  for (;;) {
    const { value, error, needs, damaged } = JSON.parse(await send(request));
    if (error) throw new Failure(error.code, error.values, error.message);
    if (!needs) return value;
    await (order ??= new Order(cancel)).fill(needs, damaged);
    cancel.throwIfAborted();
  }
}
