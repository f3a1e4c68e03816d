// Where each node goes. A whole window is laid out at once, so nothing moves as steps reveal it.

import { library } from "../state/libraries.js";

/** @import { Recording } from "./recording.js" */
/** @typedef {{ left: number, right: number, top: number, bottom: number }} Bounds */

const COLUMNS_BETWEEN_TREES = 1.6;

export class Layout {
  /** In columns and rows. @param {Recording} recording @param {string} moveOrder */
  constructor(recording, moveOrder) {
    const { hierarchy, tree } = library();
    const { parent, move } = recording.nodes;
    this.x = new Float64Array(recording.count);
    this.y = new Int32Array(recording.count);
    /** @type {number[]} */
    this.roots = [];

    // Linked by hand: `hierarchy` takes quadratic time on a depth-first search's long chains.
    const branches = parent.map((_, node) => hierarchy(node, () => null));
    const rank = (/** @type {number} */ node) => moveOrder.indexOf(move[node]);
    parent.forEach((above, node) => {
      if (above === null) return void this.roots.push(node);
      this.y[node] = this.y[above] + 1;
      branches[node].parent = branches[above];
      const siblings = (branches[above].children ??= []);
      siblings.push(branches[node]);
      siblings.sort((a, b) => rank(a.data) - rank(b.data));
    });

    /** The nodes of each row, from left to right. @type {number[][]} */
    this.rows = [];
    const arrange = tree()
      .nodeSize([1, 1])
      .separation((a, b) => (a.parent === b.parent ? 1 : 1.08));
    const sides = recording.nodes.side;
    let edge = 0;
    for (const root of this.roots.sort((a, b) => sides[a] - sides[b])) {
      const placed = arrange(/** @type {any} */ (branches[root])).descendants();
      const shift = edge - placed.reduce((least, { x }) => Math.min(least, x), 0);
      for (const { data, x } of placed) {
        const node = Number(data);
        this.x[node] = x + shift;
        (this.rows[this.y[node]] ??= []).push(node);
        edge = Math.max(edge, x + shift + COLUMNS_BETWEEN_TREES);
      }
    }
    this.whole = this.boundsOf(parent.keys());
  }

  /** @param {Iterable<number>} nodes @returns {Bounds} */
  boundsOf(nodes) {
    let [left, right, top, bottom] = [Infinity, -Infinity, Infinity, -Infinity];
    for (const node of nodes) {
      left = Math.min(left, this.x[node]);
      right = Math.max(right, this.x[node]);
      top = Math.min(top, this.y[node]);
      bottom = Math.max(bottom, this.y[node]);
    }
    return { left, right, top, bottom };
  }
}
