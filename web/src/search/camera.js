// Which part of a figure is in view, and how large.

/** @import { Figure } from "./figure.js" */
/** @import { Bounds } from "./layout.js" */
/** @typedef {{ x: number, y: number, zoom: number }} Pose The column and row in the middle. */

/** Below this zoom a card's digits cannot be read, so nodes are dots. */
export const CARD_ZOOM = 0.4;
const READING_ZOOM = 0.8;
const SMALLEST_STILL_ZOOM = 0.55;
const LARGEST_FIT = 2;
const LARGEST_ZOOM = 4;
const MARGIN = 14; // In pixels, on every side.
const HEADROOM = 24; // For the words over a root.

/** @param {number} value @param {number} low @param {number} high */
const clamp = (value, low, high) => Math.min(Math.max(value, low), high);

/** A figure seen through a frame of some size. It works poses out, and holds none. */
export class Camera {
  /** @param {Figure} figure @param {number} width @param {number} height */
  constructor(figure, width, height) {
    this.figure = figure;
    this.size = [width, height];
    this.headroom = figure.layout.roots.some((root) => figure.heading(root)) ? HEADROOM : 0;
    this.wholeFits = this.#fits(figure.layout.whole);
  }

  /**
   * Pixels to a column and to a row. A large tree is thousands of times wider than it is deep, or
   * the other way round, so among dots its shorter axis is stretched to fill the frame.
   * @param {number} zoom
   */
  scales(zoom) {
    const roomy = this.wholeFits[0] > this.wholeFits[1] ? 0 : 1;
    const stretched = Math.max(zoom, Math.min(this.wholeFits[roomy], CARD_ZOOM ** 2 / zoom, 1));
    return this.figure.pitch.map((pitch, axis) => pitch * (axis === roomy ? stretched : zoom));
  }

  /** On screen, a node is at `offset + scale * position` on each axis. @param {Pose} pose */
  projection({ x, y, zoom }) {
    const [scaleX, scaleY] = this.scales(zoom);
    const offsetX = this.size[0] / 2 - scaleX * x;
    const offsetY = (this.size[1] + this.headroom) / 2 - scaleY * y;
    return { scaleX, scaleY, offsetX, offsetY };
  }

  /** @param {Pose} pose @param {number} node */
  pointOf(pose, node) {
    const { scaleX, scaleY, offsetX, offsetY } = this.projection(pose);
    return [
      offsetX + scaleX * this.figure.layout.x[node],
      offsetY + scaleY * this.figure.layout.y[node],
    ];
  }

  /** The pose that puts a node at a point. @param {number} node @param {number[]} point @param {number} zoom @returns {Pose} */
  holding(node, [x, y], zoom) {
    const [fromX, fromY] = this.pointOf({ x: 0, y: 0, zoom }, node);
    const [scaleX, scaleY] = this.scales(zoom);
    return { x: (fromX - x) / scaleX, y: (fromY - y) / scaleY, zoom };
  }

  /** @param {Bounds} bounds @returns {Pose} */
  fitting(bounds) {
    const zoom = Math.min(...this.#fits(bounds), LARGEST_FIT);
    return { x: (bounds.left + bounds.right) / 2, y: (bounds.top + bounds.bottom) / 2, zoom };
  }

  /** A tree that can be read whole is shown whole, and then the camera need never move. */
  opening() {
    const whole = this.fitting(this.figure.layout.whole);
    if (whole.zoom >= SMALLEST_STILL_ZOOM) return whole;
    const zoom = clamp(
      this.size[0] / (6 * this.figure.pitch[0]),
      SMALLEST_STILL_ZOOM,
      READING_ZOOM,
    );
    return { x: this.figure.layout.x[0], y: this.#reach(zoom)[1], zoom };
  }

  /**
   * The nearest pose that shows a node, and its relatives too if they fit beside it.
   * @param {Pose} pose
   * @param {number} node
   * @param {number[]} relatives The more important first.
   * @returns {Pose}
   */
  showing(pose, node, relatives = []) {
    const { layout } = this.figure;
    const [across, down] = this.#reach(pose.zoom);
    const shown = [node];
    for (const relative of relatives) {
      const { left, right, top, bottom } = layout.boundsOf([...shown, relative]);
      if (right - left <= 2 * across && bottom - top <= 2 * down) shown.push(relative);
    }
    const { left, right, top, bottom } = layout.boundsOf(shown);
    /** @type {(at: number, low: number, high: number, reach: number, first: number, last: number) => number} */
    const along = (at, low, high, reach, first, last) => {
      if (at >= high - reach - 1e-6 && at <= low + reach + 1e-6) return at;
      // Centre on them, so that the next steps need no move, but show no void beyond the tree.
      if (last - first <= 2 * reach) return (first + last) / 2;
      return clamp((low + high) / 2, first + reach, last - reach);
    };
    const x = along(pose.x, left, right, across, layout.whole.left, layout.whole.right);
    const y = along(pose.y, top, bottom, down, layout.whole.top, layout.whole.bottom);
    return { x, y, zoom: pose.zoom };
  }

  /**
   * After a gesture that zooms by `factor` and carries the point under `from` to `to`.
   * @param {Pose} pose
   * @param {number} factor
   * @param {number[]} from
   * @param {number[]} to
   * @returns {Pose}
   */
  moved(pose, factor, from, to) {
    const least = 0.8 * Math.min(...this.wholeFits, CARD_ZOOM);
    const zoom = clamp(pose.zoom * factor, Math.min(least, pose.zoom), LARGEST_ZOOM);
    const [before, after] = [this.projection(pose), this.projection({ x: 0, y: 0, zoom })];
    const x = (from[0] - before.offsetX) / before.scaleX - (to[0] - after.offsetX) / after.scaleX;
    const y = (from[1] - before.offsetY) / before.scaleY - (to[1] - after.offsetY) / after.scaleY;
    // Some of the tree always stays in the frame.
    const { left, right, top, bottom } = this.figure.layout.whole;
    const [across, down] = this.#reach(zoom);
    return {
      x: clamp(x, left - across, right + across),
      y: clamp(y, top - down, bottom + down),
      zoom,
    };
  }

  /** The node nearest to a point on screen, if any is near. @param {Pose} pose @param {number[]} point @param {number} step */
  nodeAt(pose, [x, y], step) {
    const { layout, recording, cardSize } = this.figure;
    const { scaleX, scaleY, offsetX, offsetY } = this.projection(pose);
    const [reachX, reachY] = cardSize.map((side) =>
      pose.zoom < CARD_ZOOM ? 8 : (side * pose.zoom) / 2,
    );
    let [nearest, least] = [/** @type {number | null} */ (null), Infinity];
    for (let node = 0; node < layout.x.length; node++) {
      const dx = Math.abs(offsetX + scaleX * layout.x[node] - x);
      const dy = Math.abs(offsetY + scaleY * layout.y[node] - y);
      if (dx <= reachX && dy <= reachY && dx + dy < least && recording.exists(node, step)) {
        [nearest, least] = [node, dx + dy];
      }
    }
    return nearest;
  }

  /** The frame's room for the tree, in pixels. */
  get #room() {
    return [this.size[0], this.size[1] - this.headroom].map((side) =>
      Math.max(1, side - 2 * MARGIN),
    );
  }

  /** The zoom at which some bounds fill each axis. @param {Bounds} bounds */
  #fits({ left, right, top, bottom }) {
    const { pitch, cardSize } = this.figure;
    const spans = [right - left, bottom - top];
    return spans.map((span, axis) => this.#room[axis] / (span * pitch[axis] + cardSize[axis]));
  }

  /** How many columns and rows from the middle a node can be, and be seen whole. @param {number} zoom */
  #reach(zoom) {
    return this.scales(zoom).map((scale, axis) => {
      const card = (this.figure.cardSize[axis] * scale) / this.figure.pitch[axis];
      return Math.max(0, (this.#room[axis] - card) / 2 / scale);
    });
  }
}
