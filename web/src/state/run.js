// The search. The page pulls it along a slice at a time, and pauses it by not asking for more.

import { batch, effect, signal, untracked } from "@preact/signals";
import { engine } from "../engine/connection.js";
import { ask } from "../engine/python.js";
import { recorded } from "../engine/recorded.js";
import { act, report } from "./actions.js";
import { current, inUse, puzzle, settings } from "./setup.js";

/** @import { Progress, Result, RunReply, Settings } from "../types" */

/** In nodes a second. */
export const SPEEDS = [1, 2, 5, 10, 20, 100, 1000, 10_000, Infinity];
const SLICES_A_SECOND = 20;

/** At most one of these two is set. */
export const progress = signal(/** @type {Progress | null} */ (null));
export const result = signal(/** @type {Result | null} */ (null));

export const runsBegun = signal(0);
export const paused = signal(false);
export const speed = signal(Infinity);

let runId = 0; // A reply to an earlier run is dropped.
let awaited = 0; // Replies on their way.
let lastSliceAt = 0;
let timer = 0;
let watchingSpeed = 2;
let fromRecording = false; // Then Python knows nothing of the result.

export const run = () => act(() => begin(Infinity));
export const watch = () => act(() => begin(watchingSpeed));
export const stop = () => progress.value && follow(ask("stop", {}));

export function takeOneNode() {
  paused.value = true;
  if (progress.value) follow(ask("advance", { nodes: 0 }));
}

/** @param {number} nodesASecond */
export function setSpeed(nodesASecond) {
  speed.value = nodesASecond;
  if (nodesASecond < Infinity) watchingSpeed = nodesASecond;
}

/** Drop the search or its result. */
export function discard() {
  runId++;
  if (progress.value && engine.value.phase === "ready") ask("release", {}).catch(report);
  batch(() => {
    progress.value = null;
    result.value = null;
  });
}

/**
 * @param {number} nodesASecond
 * @param {Partial<Settings>} [instead] What a link says that `auto` really used.
 */
export async function begin(nodesASecond, instead = {}) {
  discard();
  runsBegun.value++;
  speed.value = nodesASecond;
  paused.value = false;
  lastSliceAt = performance.now();
  const { board, goal } = current();
  const search = { board, goal, settings: { ...inUse(settings.value), ...instead } };
  const early = engine.value.phase !== "ready" && nodesASecond === Infinity;
  const known = early ? recorded("start", search)?.result : undefined;
  fromRecording = known !== undefined;
  if (known) result.value = known;
  else await follow(ask("start", search));
}

/** The result as `puzzle solve` prints it. */
export const textTrace = async () => (fromRecording && recorded("text", {})) || ask("text", {});

/** @param {Promise<RunReply>} request */
async function follow(request) {
  const id = runId;
  awaited++;
  try {
    const reply = await request;
    if (id === runId && !result.value) {
      batch(() => {
        progress.value = reply.progress ?? null;
        result.value = reply.result ?? null;
      });
      if (reply.result) ask("release", {}).catch(report);
    }
  } catch (error) {
    if (id === runId) {
      discard();
      report(error);
    }
  }
  awaited--;
  scheduleSlice();
}

function scheduleSlice() {
  clearTimeout(timer);
  if (awaited || paused.value || !progress.value) return;
  // A background tab's timers are slowed, so full speed uses none.
  if (speed.value === Infinity) return void follow(ask("advance", { nodes: null }));

  const nodes = Math.ceil(speed.value / SLICES_A_SECOND);
  const due = lastSliceAt + (1000 * nodes) / speed.value;
  timer = setTimeout(() => {
    lastSliceAt = performance.now();
    if (progress.value) follow(ask("advance", { nodes: nodes > 1 ? nodes : 0 }));
  }, due - performance.now());
}

paused.subscribe(scheduleSlice);
speed.subscribe(scheduleSlice);

// What is on show always belongs to the current puzzle and settings.
puzzle.subscribe(discard);
settings.subscribe(discard);
effect(() => {
  if (engine.value.phase === "failed" && progress.peek()) untracked(discard);
});
