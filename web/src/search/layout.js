// Where each node goes. Room is kept for the nodes to come, so nothing moves as steps reveal them.

import { library } from "../state/libraries.js";

/** @import { Recording } from "./recording.js" */
/** @typedef {{ left: number, right: number, top: number, bottom: number }} Bounds */

const COLUMNS_BETWEEN_TREES = 1.6;

export class Layout {
  /**
   * In columns and rows.
   * @param {Recording} recording
   * @param {string} moveOrder
   * @param {number} count How many of its first nodes to place.
   */
  constructor(recording, moveOrder, count) {
    const { hierarchy, tree } = library();
    const { move } = recording.nodes;
    const parent = recording.nodes.parent.slice(0, count);
    this.x = new Float64Array(count);
    this.y = new Int32Array(count);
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

  /**
   * How many columns each node must be shifted to stand as it did in another layout of the same tree.
   * @param {Layout} other
   * @param {number} anchor A node of both, which is not shifted.
   * @param {(number | null)[]} parents
   */
  shiftsFrom(other, anchor, parents) {
    const shifts = new Float64Array(this.x.length);
    const common = other.x[anchor] - this.x[anchor];
    this.x.forEach((x, node) => {
      const parent = parents[node];
      if (node < other.x.length) shifts[node] = other.x[node] - x - common;
      else if (parent !== null) shifts[node] = shifts[parent];
    });
    return shifts;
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
