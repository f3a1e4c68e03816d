// Python, as the rest of the page sees it: `ask` a question and await the answer.

import { Failure } from "../failure.js";
import { engine, send } from "./connection.js";
import { recorded } from "./recorded.js";

/** @import { Requests } from "../types" */

/** A recorded reply to one of these is as good as Python's: no later request depends on it. */
const SELF_CONTAINED = ["examine", "check", "begin_survey", "record", "explain"];

/**
 * A question that is asked before Python is ready waits for it, unless the build recorded its answer.
 * @template {keyof Requests} Name
 * @param {Name} name
 * @param {Requests[Name][0]} values
 * @returns {Promise<Requests[Name][1]>}
 */
export async function ask(name, values) {
  const early = engine.peek().phase !== "ready" && SELF_CONTAINED.includes(name);
  const known = early && recorded(name, values);
  if (known) return known;

  const { value, error } = JSON.parse(await send(JSON.stringify({ ask: name, ...values })));
  if (error) throw new Failure(error.code, error.values, error.message);
  return value;
}
