// The page fetches every file that Python needs. The worker has no network of its own.

import { signal } from "@preact/signals";
import { Failure } from "../failure.js";

export class Download {
  received = signal(0);

  /** @param {import("../types").Asset} asset @param {RequestInit} options */
  constructor({ url, size }, options) {
    this.size = size;
    this.bytes = this.#fetch(url, options).catch((error) => {
      const reason = error instanceof Error ? error.message : String(error);
      throw new Failure("download", { file: url, reason });
    });
  }

  /** @param {string} url @param {RequestInit} options */
  async #fetch(url, options) {
    const counter = new TransformStream({
      transform: (chunk, onward) => {
        this.received.value += chunk.length;
        onward.enqueue(chunk);
      },
    });
    const response = await fetch(url, options);
    if (!response.ok) throw new Error(`HTTP ${response.status}`);
    const bytes = await new Response(response.body?.pipeThrough(counter)).arrayBuffer();
    if (bytes.byteLength !== this.size) throw new Error(`${bytes.byteLength} / ${this.size} B`);
    return bytes;
  }
}

/** In bytes. @param {Download[]} downloads */
export const progressOf = (downloads) => ({
  received: downloads.reduce((sum, { received }) => sum + received.value, 0),
  total: downloads.reduce((sum, { size }) => sum + size, 0),
});
