// The tree at one step: cards when they can be read, and otherwise dots coloured by f.

import { CARD_ZOOM } from "./camera.js";
import { drawCard } from "./cards.js";
import { colourOf } from "./palette.js";

/** @import { Camera, Pose } from "./camera.js" */
/** @import { Palette } from "./palette.js" */
/** @import { Pen } from "./pens.js" */

/**
 * @typedef {object} Shot
 * @property {Camera} camera
 * @property {Pose} pose
 * @property {number} step
 * @property {number | null} selected
 * @property {(node: number) => number} [shift] In columns, while nodes slide to a new layout.
 */

const LARGEST_DOT = 11;
const SMALLEST_DOT = 2;
const SHADES = 32;

/** @param {Pen} pen @param {Palette} colours @param {Shot} shot */
export function paintTree(pen, colours, shot) {
  const painting = new Painting(pen, colours, shot);
  pen.box(0, 0, shot.camera.size[0], shot.camera.size[1], { fill: colours.surface });
  painting.edges();
  painting.paths();
  if (painting.asCards) painting.cards();
  else painting.dots();
  painting.highlights();
  painting.headings();
}

class Painting {
  /** @param {Pen} pen @param {Palette} colours @param {Shot} shot */
  constructor(pen, colours, { camera, pose, step, selected, shift }) {
    const { figure } = camera;
    const { scaleX, scaleY, offsetX, offsetY } = camera.projection(pose);
    this.pen = pen;
    this.colours = colours;
    this.figure = figure;
    this.recording = figure.recording;
    this.step = step;
    this.selected = selected;
    this.zoom = pose.zoom;
    this.width = camera.size[0];
    this.layout = figure.layout;
    this.shift = shift;
    this.offsetX = offsetX;
    this.offsetY = offsetY;
    this.scaleX = scaleX;
    this.scaleY = scaleY;

    this.asCards = pose.zoom >= CARD_ZOOM;
    this.dotSize = Math.max(SMALLEST_DOT, Math.min(LARGEST_DOT, 0.8 * scaleX, 0.8 * scaleY));
    /** Half of a node's width and height. */
    this.half = figure.cardSize.map((side) => (this.asCards ? (side * pose.zoom) / 2 : 0));
    const firstRow = Math.max(0, Math.floor(-offsetY / scaleY));
    const lastRow = Math.max(0, Math.ceil((camera.size[1] - offsetY) / scaleY));
    this.rows = figure.layout.rows.slice(firstRow, lastRow + 1);
  }

  /** @param {number} node */
  x(node) {
    return this.offsetX + this.scaleX * (this.layout.x[node] + (this.shift?.(node) ?? 0));
  }

  /** @param {number} node */
  y(node) {
    return this.offsetY + this.scaleY * this.layout.y[node];
  }

  edges() {
    const { parent } = this.recording.nodes;
    /** @type {number[]} */
    const ends = [];
    let last = -Infinity;
    for (const row of this.rows) {
      // Far out, dozens of edges fall on the same pixels, and one can stand for them.
      if (this.y(row[0]) - last < 2) continue;
      last = this.y(row[0]);
      let drawn = -Infinity;
      for (const node of row) {
        const to = this.x(node);
        const above = parent[node];
        if (to - drawn < 3 || above === null || !this.recording.exists(node, this.step)) continue;
        const from = this.x(above);
        if (Math.max(from, to) < 0 || Math.min(from, to) > this.width) continue;
        drawn = to;
        this.#addEdge(ends, above, node);
      }
    }
    this.pen.lines(ends, {
      stroke: this.colours.edge,
      width: this.asCards ? Math.max(1, 1.3 * this.zoom) : 0.5,
    });
  }

  /** The way to the current node, or the solution, and the way to the selected node. */
  paths() {
    const { recording, colours, step } = this;
    if (step === recording.last && recording.solution.size) {
      this.#path([...recording.solution], colours.solution);
      this.#meeting();
    } else {
      this.#path(recording.path(recording.takenAt(step)), colours.current);
    }
    this.#path(recording.path(this.selected), colours.text);
  }

  cards() {
    const { step, zoom } = this;
    for (const row of this.rows) {
      this.#eachInView(row, (node, x, y) =>
        drawCard(this.pen, this.colours, this.figure, { node, step, x, y, zoom }),
      );
    }
  }

  dots() {
    const { levels, layout } = this.figure;
    const { f } = this.recording.nodes;
    const [lowest, range] = [levels[0], levels[levels.length - 1] - levels[0] || 1];
    const shades = Array.from({ length: SHADES + 1 }, (_, shade) =>
      colourOf(this.colours, levels, lowest + (range * shade) / SHADES),
    );
    for (const row of this.rows) {
      // A sparse row has room for larger dots. In a crowded one they would hide each other, so
      // there each f has its own height.
      const room = (this.scaleX * (layout.whole.right - layout.whole.left + 1)) / row.length;
      const size = Math.max(this.dotSize, Math.min(room / 5, this.scaleY / 2, 6));
      const spread = this.scaleX < SMALLEST_DOT && room < 10 ? 0.55 * this.scaleY : 0;
      /** @type {number[][]} */
      const centres = [];
      this.#eachInView(row, (node, x, y) => {
        const shade = Math.round((SHADES * (f[node] - lowest)) / range);
        const alike = (centres[shade] ??= []);
        if (!alike.length || x - alike[alike.length - 2] >= 0.75 * size)
          alike.push(x, y + spread * (shade / SHADES - 0.5));
      });
      for (let shade = SHADES; shade >= 0; shade--) {
        if (centres[shade]) this.pen.dots(centres[shade], size, shades[shade]);
      }
    }
  }

  highlights() {
    const current = this.recording.takenAt(this.step);
    if (current !== null && !this.asCards) {
      this.#ring(current, this.colours[this.recording.state(current, this.step)]);
    }
    if (this.selected !== null) this.#ring(this.selected, this.colours.text);
  }

  headings() {
    const size = Math.max(12, 13 * this.zoom);
    let taken = Infinity; // From here to the right. The later trees are the larger, so they go first.
    for (const root of this.figure.layout.roots.toReversed()) {
      const text = this.figure.heading(root);
      const half = 0.33 * size * text.length;
      const inView = Math.abs(this.x(root) - this.width / 2) < this.width / 2 + this.half[0];
      const x = Math.max(half, Math.min(this.x(root), this.width - half));
      if (!text || !inView || !this.recording.exists(root, this.step) || x + half > taken) continue;
      taken = x - half;
      const y = this.y(root) - this.half[1] - (this.asCards ? 11 * this.zoom + 0.5 * size : 16);
      this.pen.text(text, x, y, { size, fill: this.colours.muted, weight: 600 });
    }
  }

  /** @param {number[]} row @param {(node: number, x: number, y: number) => void} visit */
  #eachInView(row, visit) {
    const margin = this.half[0] + LARGEST_DOT;
    const y = this.y(row[0]);
    for (const node of row) {
      const x = this.x(node);
      if (x > this.width + margin) break;
      if (x >= -margin && this.recording.exists(node, this.step)) visit(node, x, y);
    }
  }

  /** @param {number[]} ends @param {number} parent @param {number} child */
  #addEdge(ends, parent, child) {
    ends.push(
      this.x(parent),
      this.y(parent) + this.half[1],
      this.x(child),
      this.y(child) - this.half[1],
    );
  }

  /** @param {number[]} nodes Parents first. @param {string} stroke */
  #path(nodes, stroke) {
    /** @type {number[]} */
    const ends = [];
    nodes.forEach((node, index) => {
      if (index && this.recording.nodes.parent[node] === nodes[index - 1])
        this.#addEdge(ends, nodes[index - 1], node);
    });
    this.pen.lines(ends, { stroke, width: Math.max(2, 3.2 * this.zoom) });
  }

  /** Joins the two nodes, one in each tree, at which a bidirectional search's solution meets. */
  #meeting() {
    const { solution, nodes } = this.recording;
    const there = this.recording.focusAt(this.step);
    const board = this.recording.board(there);
    const back = [...solution].find(
      (node) => nodes.side[node] && this.recording.board(node) === board,
    );
    if (back === undefined || nodes.side[there]) return;
    const ends = [
      this.x(there) + this.half[0],
      this.y(there),
      this.x(back) - this.half[0],
      this.y(back),
    ];
    this.pen.lines(ends, {
      stroke: this.colours.solution,
      width: Math.max(1.5, 2 * this.zoom),
      dash: 6,
    });
  }

  /** @param {number} node @param {string} stroke */
  #ring(node, stroke) {
    const gap = this.asCards ? 5 * this.zoom : this.dotSize / 2 + 4;
    const [across, down] = [this.half[0] + gap, this.half[1] + gap];
    const radius = this.asCards ? 2 * gap : gap;
    this.pen.box(this.x(node) - across, this.y(node) - down, 2 * across, 2 * down, {
      stroke,
      width: 2.5,
      radius,
    });
  }
}
