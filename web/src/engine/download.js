// The page fetches every file that Python needs. The worker has no network of its own.

import { Failure } from "../failure.js";
import { manifest } from "../manifest.js";

/**
 * @param {(received: number, total: number) => void} onProgress In bytes.
 * @param {RequestCache} cache
 * @returns {Promise<import("../types").Files>}
 */
export async function downloadRuntime(onProgress, cache) {
  if (location.protocol === "file:") throw new Failure("from_disk");
  const wanted = Object.entries(manifest.files);
  const total = wanted.reduce((sum, [, file]) => sum + file.size, 0);
  const abandon = new AbortController();
  let received = 0;
  /** @param {number} bytes */
  const count = (bytes) => abandon.signal.aborted || onProgress((received += bytes), total);
  try {
    const options = { cache, signal: abandon.signal };
    const files = wanted.map(async ([role, file]) => [role, await download(file, options, count)]);
    return Object.fromEntries(await Promise.all(files));
  } finally {
    abandon.abort();
  }
}

/**
 * @param {{ url: string, size: number }} file
 * @param {RequestInit} options
 * @param {(bytes: number) => void} count
 */
async function download({ url, size }, options, count) {
  const counter = new TransformStream({
    transform(chunk, onward) {
      count(chunk.length);
      onward.enqueue(chunk);
    },
  });
  try {
    const response = await fetch(url, options);
    if (!response.ok) throw new Error(`HTTP ${response.status}`);
    const bytes = await new Response(response.body?.pipeThrough(counter)).arrayBuffer();
    if (bytes.byteLength !== size) throw new Error(`${bytes.byteLength} / ${size} B`);
    return bytes;
  } catch (error) {
    const reason = error instanceof Error ? error.message : String(error);
    throw new Failure("download", { file: url, reason });
  }
}
