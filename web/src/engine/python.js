// Python, as the rest of the page sees it: `ask` a question and await the answer.

import { signal } from "@preact/signals";
import { Failure } from "../failure.js";
import { downloadRuntime } from "./download.js";
import { startWorker } from "./sandbox.js";

/** @import { Requests } from "../types" */

/**
 * @typedef {{ phase: "downloading", received: number, total: number }
 *   | { phase: "starting" | "ready" }
 *   | { phase: "failed", failure: Failure }} Engine
 */

export const engine = signal(/** @type {Engine} */ ({ phase: "starting" }));

/** @type {ReturnType<typeof startWorker> | undefined} */
let worker;

/** Oldest first. @type {{ request: string, settle: (reply: string) => void }[]} */
let unanswered = [];

/**
 * A question that is asked before Python is ready waits for it.
 * @template {keyof Requests} Name
 * @param {Name} name
 * @param {Requests[Name][0]} values
 * @returns {Promise<Requests[Name][1]>}
 */
export async function ask(name, values) {
  const request = JSON.stringify({ ask: name, ...values });
  const reply = await new Promise((settle) => {
    unanswered.push({ request, settle });
    if (engine.peek().phase === "ready") worker?.send(request);
  });
  const { value, error } = JSON.parse(reply);
  if (error) throw new Failure(error.code, error.values, error.message);
  return value;
}

/** @param {RequestCache} cache A retry passes "reload", in case a damaged file was cached. */
export async function boot(cache = "default") {
  engine.value = { phase: "starting" };
  try {
    const files = await downloadRuntime((received, total) => {
      engine.value = { phase: "downloading", received, total };
    }, cache);
    engine.value = { phase: "starting" };
    worker = startWorker(files, onReply, onCrash);
  } catch (error) {
    engine.value = { phase: "failed", failure: Failure.from(error) };
  }
}

/** @param {string} reply */
function onReply(reply) {
  if (engine.peek().phase === "ready") {
    unanswered.shift()?.settle(reply);
  } else {
    for (const { request } of unanswered) worker?.send(request);
    engine.value = { phase: "ready" };
  }
}

/** @param {string} cause */
function onCrash(cause) {
  worker?.terminate();
  if (engine.peek().phase === "ready") {
    // One of these may be the cause, so they are not asked again.
    for (const { settle } of unanswered) settle(JSON.stringify({ error: { code: "lost" } }));
    unanswered = [];
  }
  engine.value = { phase: "failed", failure: new Failure("crash", { cause }) };
}
