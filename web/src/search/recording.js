// A window of a search's steps, as Python recorded it (docs/recording.md). Everything that the
// view shows is a function of one of these and a step, so going back shows what going forward did.

import { layout, written } from "../boards.js";

/** @import { RecordingData, Span, Timeline } from "../types" */

/** In steps. The first window has step 0 as well. */
export const FIRST_WINDOW = 20_000;
export const LATER_WINDOWS = 2_000;

/** A recording knows this much of a frontier's order at every step. */
export const MOST_LISTED = 50;

export const NODE_STATES = /** @type {const} */ ([
  "frontier",
  "expanded",
  "current",
  "duplicate",
  "reopened",
  "cut",
  "solution",
]);

/** @typedef {(typeof NODE_STATES)[number]} NodeState */

/** The window that holds a step. @param {number} step @param {Timeline} timeline @returns {Span} */
export function spanOf(step, { steps, result }) {
  const index = Math.max(0, Math.ceil((step - FIRST_WINDOW) / LATER_WINDOWS));
  const last = FIRST_WINDOW + index * LATER_WINDOWS;
  const ends = result !== null && last >= steps;
  return { after: index && last - LATER_WINDOWS, last: ends ? steps : last, ends };
}

export class Recording {
  /** @param {RecordingData} data */
  constructor({ after, steps, nodes, orders, solution }) {
    this.after = after;
    this.last = after + steps.node.length - 1;
    this.steps = steps;
    this.nodes = nodes;
    this.count = nodes.parent.length;
    this.orders = orders;
    this.solution = new Set(solution);

    const { rows, columns } = layout(nodes.board[0] ?? "");
    this.rows = rows;
    this.columns = columns;
    this.allTiles = new Uint8Array(this.count * rows * columns);
    /** The nodes that each step produced. @type {number[][]} */
    this.births = steps.node.map(() => []);
    for (let node = 0; node < this.count; node++) {
      this.#placeTiles(node);
      this.births[(nodes.born[node] ?? -1) - after]?.push(node);
    }
  }

  /** A later window knows how things stood at step `after`, but not what it did. @param {number} step */
  has(step) {
    return (step > this.after || this.after === 0) && step <= this.last;
  }

  /** @param {number} node */
  tiles(node) {
    const cells = this.rows * this.columns;
    return this.allTiles.subarray(node * cells, (node + 1) * cells);
  }

  /** @param {number} node */
  board(node) {
    return written(this.tiles(node), this.columns);
  }

  /** The node that a step takes, if it takes one. @param {number} step */
  takenAt(step) {
    return this.steps.node[step - this.after] ?? null;
  }

  /** The node that a step is about: the one it takes, or else the start or a meeting. @param {number} step */
  focusAt(step) {
    const meeting = step ? [...this.solution].findLast((node) => !this.nodes.side[node]) : null;
    return this.takenAt(step) ?? meeting ?? (this.orders.length ? null : this.upcoming(step)) ?? 0;
  }

  /** How many of the children generated so far are not here. @param {number} step */
  leftOut(step) {
    const { g } = this.nodes;
    const here = g.filter((moves, node) => moves > 0 && this.exists(node, step)).length;
    return this.counters(step).generated - here;
  }

  /** @param {number} step */
  bornAt(step) {
    return this.births[step - this.after];
  }

  /** The counters at the end of a step. @param {number} step */
  counters(step) {
    const { expanded, generated, frontier, best } = this.steps;
    const at = step - this.after;
    return {
      expanded: expanded[at],
      generated: generated[at],
      frontier: frontier[at],
      best: best[at],
    };
  }

  /** Whether a step is the search's last, which expands nothing. @param {number} step */
  isFinal(step) {
    return this.steps.expanded[step - this.after] < step;
  }

  /** @param {number} node @param {number} step */
  exists(node, step) {
    return (this.nodes.born[node] ?? 0) <= step;
  }

  /** For a node that exists. @param {number} node @param {number} step @returns {NodeState} */
  state(node, step) {
    const taken = this.nodes.taken[node] ?? Infinity;
    if (step === this.last && this.solution.has(node)) return "solution";
    if (taken <= step) return taken === step ? "current" : "expanded";
    if ((this.nodes.replaced[node] ?? Infinity) <= step) return "duplicate";
    const fate = this.nodes.fate[node];
    return fate === "new" || fate === "cheaper" ? "frontier" : fate;
  }

  /** Its place among the expansions, if it has had its turn. @param {number} node @param {number} step */
  expansionNumber(node, step) {
    const taken = this.nodes.taken[node];
    return taken !== null && taken <= step && !this.isFinal(taken) ? taken : null;
  }

  /** The front of one frontier, in the order of taking. @param {number} step @param {number} side */
  waiting(step, side, most = MOST_LISTED) {
    const { taken, replaced } = this.nodes;
    const front = [];
    for (const node of this.orders[side]) {
      const gone = taken[node] ?? replaced[node] ?? Infinity;
      if (this.exists(node, step) && step < gone && front.push(node) === most) break;
    }
    return front;
  }

  /** The node that a depth-first search has just produced, and will take next. @param {number} step */
  upcoming(step) {
    return this.bornAt(step).findLast((node) => this.nodes.fate[node] === "new") ?? null;
  }

  /** From the root, or from the oldest ancestor recorded, to a node. @param {number | null} node */
  path(node) {
    const way = [];
    for (let at = node; at !== null; at = this.nodes.parent[at]) way.push(at);
    return way.reverse();
  }

  /** A child is its parent with one tile moved. @param {number} node */
  #placeTiles(node) {
    const [parent, blank] = [this.nodes.parent[node], this.nodes.blank[node]];
    const tiles = this.tiles(node);
    if (parent === null || blank === null)
      return tiles.set(layout(this.nodes.board[node] ?? "").tiles);
    tiles.set(this.tiles(parent));
    tiles[tiles.indexOf(0)] = tiles[blank];
    tiles[blank] = 0;
  }
}
