// A worker's life: starting it, matching its replies to messages, and noticing its death.

import { signal } from "@preact/signals";
import { Failure } from "../failure.js";
import { manifest } from "../manifest.js";
import { Download } from "./download.js";
import { NOT_STARTED, startWorker } from "./sandbox.js";

/** @import { Parcel } from "../types" */

/**
 * @typedef {{ phase: "downloading", downloads: Download[] }
 *   | { phase: "asleep" | "starting" | "ready" }
 *   | { phase: "failed", failure: Failure }} Engine
 */

/** @typedef {{ name: string, download: Download }[]} Files What Python starts from. */

/** Files that have started one worker are kept for the others. @type {Files | undefined} */
let provenFiles;

export class Connection {
  engine = signal(/** @type {Engine} */ ({ phase: "starting" }));

  /** Whether any message is unanswered. */
  waiting = signal(false);

  /** Stands for what Python has been given, and is replaced when all that is lost. */
  life = {};

  /** @type {ReturnType<typeof startWorker> | undefined} */
  #worker;

  /** Oldest first. @type {{ message: string | Parcel, settle: (reply: string) => void }[]} */
  #unanswered = [];

  #retired = false;

  get #ready() {
    return this.engine.peek().phase === "ready";
  }

  /**
   * Gives the worker's reply. A message that is sent before Python is ready waits for it.
   * @param {string | Parcel} message
   * @returns {Promise<string>}
   */
  send = (message) =>
    new Promise((resolve) => {
      const settle = (/** @type {string} */ reply) => {
        this.waiting.value = this.#unanswered.length > 0;
        resolve(reply);
      };
      this.#unanswered.push({ message, settle });
      this.waiting.value = true;
      if (this.#ready) this.#post(message);
      else if (this.#retired) this.#lose();
    });

  /**
   * The worker gets each file as it arrives, and so sets itself up while the rest download.
   * @param {RequestCache} cache A retry passes "reload", in case a damaged file was cached.
   * @param {number} tries A busy Chromium now and then fails to load a worker, and gives no reason.
   */
  boot = async (cache = "default", tries = 3) => {
    const { ended } = (this.#worker = startWorker(
      (reply) => (this.#ready ? this.#unanswered.shift()?.settle(reply) : this.#open(files)),
      (cause) => {
        if (cause !== NOT_STARTED || tries === 1)
          return this.#fail(new Failure("crash", { cause }));
        this.#worker?.terminate();
        this.boot(cache, tries - 1);
      },
    ));
    const files = provenFiles ?? fetchFiles({ cache, signal: ended });
    this.engine.value = { phase: "downloading", downloads: files.map(({ download }) => download) };
    try {
      await Promise.all(
        files.map(async ({ name, download }) => {
          const bytes = await download.bytes;
          if (!ended.aborted) this.#post({ name, bytes });
        }),
      );
      if (!ended.aborted) this.engine.value = { phase: "starting" };
    } catch (error) {
      if (!ended.aborted) this.#fail(Failure.from(error));
    }
  };

  /** Have no worker until the next `boot`. Messages wait for it. */
  sleep() {
    this.life = {};
    this.#worker?.terminate();
    this.engine.value = { phase: "asleep" };
  }

  /** End the worker for good. Its unanswered requests, and any later ones, fail as "lost". */
  end() {
    this.#retired = true;
    this.#abort();
  }

  /** For Python that will not answer. The engine is "failed" for a moment, as after a crash. */
  restart = () => {
    this.#abort();
    const ended = this.engine.peek();
    queueMicrotask(() => this.engine.peek() === ended && this.boot());
  };

  /** The worker takes a parcel's bytes away, so it gets a copy. @param {string | Parcel} message */
  #post(message) {
    const isText = typeof message === "string";
    this.#worker?.send(isText ? message : { ...message, bytes: message.bytes.slice(0) });
  }

  #abort() {
    this.#lose();
    this.#fail(new Failure("lost"));
  }

  /** @param {Files} files */
  #open(files) {
    provenFiles = files;
    for (const { message } of this.#unanswered) this.#post(message);
    this.engine.value = { phase: "ready" };
  }

  /** @param {Failure} failure */
  #fail(failure) {
    // One of the messages that Python was working on may be the cause, so none is sent again.
    if (this.#ready) this.#lose();
    this.#worker?.terminate();
    this.engine.value = { phase: "failed", failure };
  }

  #lose() {
    this.life = {};
    const lost = JSON.stringify({ error: { code: "lost" } });
    for (const { settle } of this.#unanswered.splice(0)) settle(lost);
  }
}

/** @param {RequestInit} options @returns {Files} */
const fetchFiles = (options) =>
  Object.entries(manifest.files).map(([name, asset]) => ({
    name,
    download: new Download(asset, options),
  }));

/** The worker that the whole page uses. */
export const mainWorker = new Connection();

export const { engine, send, boot, restart } = mainWorker;
