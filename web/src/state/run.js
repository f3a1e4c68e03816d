// The search. The page pulls it along a slice at a time, and pauses it by not asking for more.

import { batch, computed, effect, signal, untracked } from "@preact/signals";
import { engine } from "../engine/connection.js";
import { ask } from "../engine/python.js";
import { recorded } from "../engine/recorded.js";
import { awaited as supplies } from "../engine/supplies.js";
import { act, report } from "./actions.js";
import { current, inUse, isBulk, puzzle, settings } from "./setup.js";
import { stopRunaway } from "./workbench/runaway.js";

/** @import { Progress, Requests, Result, Settings } from "../types" */

const SPEEDS = [1, 2, 5, 10, 20, 100, 1000, 10_000, Infinity];
const SLICES_A_SECOND = 20;
// At full speed. Drawing counts takes time from the search, and a brief one would only flicker.
const MS_BETWEEN_COUNTS = 200;
const MS_TO_STOP = 50;

export const running = signal(false);
/** While it is running, once there is something to show. */
export const progress = signal(/** @type {Progress | null} */ (null));
/** The shortest solution so far, while it is running. */
export const best = signal(/** @type {Result | null} */ (null));
/** Once it has ended. */
export const result = signal(/** @type {Result | null} */ (null));

export const runsBegun = signal(0);
export const paused = signal(false);

/** Whether it goes a batch of nodes at a time. Its speed then counts batches. */
export const inBatches = computed(() => isBulk((progress.value ?? settings.value).algorithm));
export const speeds = computed(() =>
  SPEEDS.filter((each) => !inBatches.value || each <= SLICES_A_SECOND || each === Infinity),
);
const chosenSpeed = signal(Infinity);
export const speed = computed(
  () => speeds.value.findLast((each) => each <= chosenSpeed.value) ?? 1,
);

/** The user wants to see the search itself, and not just what it finds. */
export const watching = computed(() => paused.value || speed.value < Infinity);

/** The requests that are on their way. Once they are cancelled, their replies are dropped. */
let requests = { count: 0, cancel: new AbortController() };
let held = false; // Python has this run, and its nodes.
let fromRecording = false; // Python has never heard of this run.
let stopping = Promise.resolve();
let lastSliceAt = 0;
let countedAt = 0;
let timer = 0;
let watchingSpeed = 2;

const canAdvance = () => held && running.value;

export const run = () => act(() => begin(Infinity));
export const watch = () => act(() => begin(watchingSpeed));

export async function stop() {
  if (!running.value) return stopping;
  stopRunaway(settings.value);
  if (!held) return discard();
  cancelRequests();
  const { signal: dropped } = requests.cancel;
  setTimeout(() => dropped.aborted || endWithBest(), MS_TO_STOP);
  await (stopping = follow("stop", {}));
}

/** Python is deaf while it loads NumPy or a table. Its own result follows once it has heard. */
function endWithBest() {
  const found = best.value;
  if (!found) return;
  const { lower_bound } = progress.value ?? found;
  show({ result: { ...found, lower_bound, limit: "stopped", resumable: true } });
}

/** Give a run that time or Stop ended another time limit. */
export async function keepSearching() {
  await stopping;
  const ended = result.value;
  if (!ended?.resumable) return;
  batch(() => {
    best.value = ended.moves === null ? null : ended;
    result.value = null;
    running.value = true;
    paused.value = false;
    if (best.value) chosenSpeed.value = Infinity;
    follow("resume", {});
  });
}

export function takeOneStep() {
  paused.value = true;
  if (canAdvance() && !supplies.value.length) follow("advance", { nodes: 0 });
}

/** @param {number} perSecond */
export function setSpeed(perSecond) {
  chosenSpeed.value = perSecond;
  if (perSecond < Infinity) watchingSpeed = perSecond;
}

/** Drop the search or its result. */
export function discard() {
  stopping = Promise.resolve();
  cancelRequests();
  release();
  batch(() => {
    running.value = false;
    progress.value = best.value = result.value = null;
  });
}

/** Free the search's memory for another use. A solution that it has found stays. */
export async function retire() {
  if (running.value && !best.value) return discard();
  await stop();
  if (!result.value?.resumable) return;
  release();
  result.value = { ...result.value, resumable: false };
}

/**
 * @param {number} perSecond
 * @param {Partial<Settings>} [instead] What a link says that `auto` really used.
 */
export function begin(perSecond, instead = {}) {
  discard();
  const { board, goal } = current();
  const search = { board, goal, settings: { ...inUse(settings.value), ...instead } };
  const early = engine.value.phase !== "ready" && perSecond === Infinity;
  const known = early ? recorded("start", search)?.result : undefined;
  fromRecording = known !== undefined;
  lastSliceAt = countedAt = performance.now();
  batch(() => {
    runsBegun.value++;
    chosenSpeed.value = perSecond;
    paused.value = false;
    running.value = !known;
    result.value = known ?? null;
  });
  if (!known) follow("start", perSecond === Infinity ? search : { ...search, nodes: 0 });
}

/** The result as `puzzle solve` prints it. */
export const textTrace = async () => (fromRecording && recorded("text", {})) || ask("text", {});

function cancelRequests() {
  requests.cancel.abort();
  requests = { count: 0, cancel: new AbortController() };
}

function release() {
  if (held) ask("release", {}).catch(report);
  held = false;
}

/**
 * @template {"start" | "advance" | "resume" | "stop"} Name
 * @param {Name} name
 * @param {Requests[Name][0]} values
 */
async function follow(name, values) {
  const mine = requests;
  clearTimeout(timer);
  mine.count++;
  try {
    const reply = await ask(name, values, mine.cancel.signal);
    if (mine === requests) take(reply);
  } catch (error) {
    if (mine !== requests) return;
    discard();
    report(error);
  }
  mine.count--;
  scheduleSlice();
}

/** @param {import("../types").RunReply} reply */
function take(reply) {
  held = true;
  if (reply.result) cancelRequests();
  show(reply);
  if (reply.result && !reply.result.resumable) release();
}

/** @param {import("../types").RunReply} reply */
function show(reply) {
  const hurried = !watching.value && (progress.value || !reply.best);
  const due = !hurried || performance.now() >= countedAt + MS_BETWEEN_COUNTS;
  if (due) countedAt = performance.now();
  batch(() => {
    running.value = !reply.result;
    if (due || reply.result) progress.value = reply.progress ?? null;
    best.value = reply.result ? null : (reply.best ?? best.value);
    result.value = reply.result ?? null;
  });
}

function scheduleSlice() {
  clearTimeout(timer);
  if (requests.count || paused.value || !canAdvance()) return;
  // A background tab's timers are slowed, so full speed uses none.
  if (speed.value === Infinity) return void follow("advance", { nodes: null });

  const nodes = Math.ceil(speed.value / SLICES_A_SECOND);
  const due = lastSliceAt + (1000 * nodes) / speed.value;
  timer = setTimeout(() => {
    lastSliceAt = performance.now();
    if (canAdvance()) follow("advance", { nodes: nodes > 1 ? nodes : 0 });
  }, due - performance.now());
}

paused.subscribe(scheduleSlice);
chosenSpeed.subscribe(scheduleSlice);

// What is on show always belongs to the current puzzle and settings.
puzzle.subscribe(discard);
settings.subscribe(discard);

// A run dies with its worker. One that is still waiting for Python to start goes on waiting.
effect(() => {
  if (engine.value.phase !== "failed" || !held) return;
  held = false;
  untracked(() => (running.value ? discard() : retire()));
});
