// The worker's life: starting it, matching its replies to messages, and noticing its death.

import { signal } from "@preact/signals";
import { Failure } from "../failure.js";
import { manifest } from "../manifest.js";
import { Download } from "./download.js";
import { startWorker } from "./sandbox.js";

/** @import { Parcel } from "../types" */

/**
 * @typedef {{ phase: "downloading", downloads: Download[] }
 *   | { phase: "starting" | "ready" }
 *   | { phase: "failed", failure: Failure }} Engine
 */

export const engine = signal(/** @type {Engine} */ ({ phase: "starting" }));

/** @type {ReturnType<typeof startWorker> | undefined} */
let worker;

/** Oldest first. @type {{ message: string | Parcel, settle: (reply: string) => void }[]} */
let unanswered = [];

/**
 * Gives the worker's reply. A message that is sent before Python is ready waits for it.
 * @param {string | Parcel} message
 * @returns {Promise<string>}
 */
export const send = (message) =>
  new Promise((settle) => {
    unanswered.push({ message, settle });
    if (engine.peek().phase === "ready") worker?.send(message);
  });

/**
 * The worker gets each file as it arrives, and so sets itself up while the rest download.
 * @param {RequestCache} cache A retry passes "reload", in case a damaged file was cached.
 */
export async function boot(cache = "default") {
  if (location.protocol === "file:") return fail(new Failure("from_disk"));
  const started = (worker = startWorker(onReply, onCrash));
  const options = { cache, signal: started.ended };
  const files = Object.entries(manifest.files).map(([name, asset]) => ({
    name,
    download: new Download(asset, options),
  }));
  engine.value = { phase: "downloading", downloads: files.map(({ download }) => download) };
  try {
    await Promise.all(
      files.map(async ({ name, download }) => started.send({ name, bytes: await download.bytes })),
    );
    if (!started.ended.aborted) engine.value = { phase: "starting" };
  } catch (error) {
    if (!started.ended.aborted) fail(Failure.from(error));
  }
}

/** @param {string} reply */
function onReply(reply) {
  if (engine.peek().phase === "ready") {
    unanswered.shift()?.settle(reply);
  } else {
    for (const { message } of unanswered) worker?.send(message);
    engine.value = { phase: "ready" };
  }
}

/** @param {string} cause */
function onCrash(cause) {
  if (engine.peek().phase === "ready") {
    // One of these may be the cause, so they are not sent again.
    for (const { settle } of unanswered) settle(JSON.stringify({ error: { code: "lost" } }));
    unanswered = [];
  }
  fail(new Failure("crash", { cause }));
}

/** @param {Failure} failure */
function fail(failure) {
  worker?.terminate();
  engine.value = { phase: "failed", failure };
}
