// What Python said about the opening example when the site was built (tools/opening.py).

/** @import { Requests } from "../types" */

/** @type {[object, unknown][]} */
const exchanges = JSON.parse(document.getElementById("puzzle-lab-recorded")?.textContent ?? "");

/** The same text for a request, whatever the order of its keys. @param {object} request */
const keyOf = (request) =>
  JSON.stringify(request, (_, value) =>
    value instanceof Object ? Object.fromEntries(Object.entries(value).sort()) : value,
  );

const replies = new Map(exchanges.map(([request, reply]) => [keyOf(request), reply]));

/**
 * @template {keyof Requests} Name
 * @param {Name} name
 * @param {Requests[Name][0]} values
 */
export const recorded = (name, values) =>
  /** @type {Requests[Name][1] | undefined} */ (replies.get(keyOf({ ask: name, ...values })));
