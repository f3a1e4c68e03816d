// Every change that needs Python goes through one queue, so that each starts from the outcome of
// the one before, however fast the user is and even while Python is still starting.

import { signal } from "@preact/signals";
import { Failure } from "../failure.js";

/** Why the last action was refused. */
export const notice = signal(/** @type {Failure | null} */ (null));

/** How many actions are waiting or under way. */
export const pending = signal(0);

let queue = Promise.resolve();

/** @param {() => Promise<void> | void} action */
export function act(action) {
  pending.value++;
  queue = queue.then(async () => {
    notice.value = null;
    try {
      await action();
    } catch (error) {
      report(error);
    }
    pending.value--;
  });
  return queue;
}

/** @param {unknown} error */
export function report(error) {
  const failure = Failure.from(error);
  // A request that was lost with the worker needs no notice: the crash has its own.
  if (failure.code !== "lost") notice.value = failure;
}
