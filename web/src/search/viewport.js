// The tree's canvas: gestures, following the search, and painting at most once a frame.

import { signal } from "@preact/signals";
import { library } from "../state/libraries.js";
import { framing } from "../state/view.js";
import { Camera, CARD_ZOOM } from "./camera.js";
import { paintTree } from "./painting.js";
import { canvasPen } from "./pens.js";

/** @import { Pose } from "./camera.js" */
/** @import { Figure } from "./figure.js" */
/** @import { Shot } from "./painting.js" */
/** @import { Palette } from "./palette.js" */

export const ZOOM_STEP = 1.6;
const GLIDE_MS = 280;
const SLIDE_MS = 700;
const REDUCED_MOTION = matchMedia("(prefers-reduced-motion: reduce)");

export const showsDots = signal(false);

export class Viewport {
  /** The one on the page. @type {Viewport | null} */
  static current = null;

  /** @type {Shot | null} */
  shot = null;
  /** @type {Palette | null} */
  #colours = null;
  /** @type {{ from: Pose, to: Pose, began: number } | null} */
  #glide = null;
  /** @type {{ shifts: Float64Array, began: number } | null} */
  #slide = null;
  #frame = 0;

  /** @param {HTMLCanvasElement} canvas @param {(node: number | null) => void} onPick */
  constructor(canvas, onPick) {
    this.canvas = canvas;
    this.context = /** @type {CanvasRenderingContext2D} */ (
      canvas.getContext("2d", { alpha: false })
    );
    this.#listenToGestures();
    /** @param {MouseEvent} event */
    const nodeAt = ({ offsetX, offsetY }) =>
      this.shot && this.shot.camera.nodeAt(this.shot.pose, [offsetX, offsetY], this.shot.step);
    canvas.onclick = (event) => onPick(nodeAt(event));
    canvas.onmousemove = (event) =>
      canvas.classList.toggle("over-node", !event.buttons && nodeAt(event) !== null);
  }

  /**
   * @param {Figure} figure
   * @param {number} step
   * @param {number | null} selected
   * @param {Palette} colours
   * @param {number[]} size
   */
  show(figure, step, selected, colours, [width, height]) {
    const before = this.shot;
    const sameFigure = before?.camera.figure === figure;
    const sameSize = String(before?.camera.size) === String([width, height]);
    const sameCamera = sameFigure && sameSize;
    const camera = sameCamera ? before.camera : new Camera(figure, width, height);
    let pose = before?.pose ?? camera.opening();
    const sameTree = sameSize && before?.camera.figure.recording === figure.recording;
    const zoomChosen = this.#destination().zoom !== before?.camera.opening().zoom;
    if (before && !sameCamera) {
      this.#glide = this.#slide = null;
      if (sameTree) pose = this.#relayOut(before, camera, step);
      else if (!sameFigure && framing.peek() === "free") framing.value = "follow"; // All is new.
    }
    this.shot = { camera, pose, step, selected };
    this.#colours = colours;
    if (!sameCamera && !zoomChosen && framing.peek() === "follow") {
      this.#move(this.#following(camera.opening()), sameTree);
    } else if (selected !== null && selected !== before?.selected) {
      this.#move(camera.showing(this.#destination(), selected), true);
    } else if (!sameCamera || step !== before.step) {
      this.#keepFraming(sameTree);
    }
    this.#paintSoon();
  }

  /** @param {"follow" | "fit" | "free"} wanted */
  frame(wanted) {
    framing.value = wanted;
    if (this.shot && wanted === "follow")
      this.#move(this.#following(this.shot.camera.opening()), true);
    else this.#keepFraming(true);
  }

  /** About the node in focus if it is in view, and otherwise the middle. @param {number} factor */
  zoomBy(factor) {
    if (!this.shot) return;
    const { camera, step, selected } = this.shot;
    const pose = this.#destination();
    const focus = camera.pointOf(pose, selected ?? camera.figure.recording.focusAt(step));
    const inView = focus.every((at, axis) => at >= 0 && at <= camera.size[axis]);
    const pivot = inView ? focus : camera.size.map((side) => side / 2);
    if (framing.value === "fit") framing.value = "free";
    this.#move(camera.moved(pose, factor, pivot, pivot), true);
  }

  close() {
    cancelAnimationFrame(this.#frame);
  }

  /** d3 keeps a transform of its own. Only its changes are used, as the axes scale unalike. */
  #listenToGestures() {
    const { zoom, select, pointers } = library();
    let last = { k: 1, x: 0, y: 0 };
    const gestures = zoom().clickDistance(4);
    gestures.on("zoom", ({ transform, sourceEvent }) => {
      const [before, factor] = [last, transform.k / last.k];
      last = transform;
      if (!this.shot) return;
      const [from = [0, 0]] = pointers(sourceEvent, this.canvas);
      const to = [
        transform.x + factor * (from[0] - before.x),
        transform.y + factor * (from[1] - before.y),
      ];
      if (factor === 1 || framing.value === "fit") framing.value = "free";
      this.#move(this.shot.camera.moved(this.shot.pose, factor, from, to), false);
    });
    select(/** @type {Element} */ (this.canvas))
      .call(gestures)
      .on("dblclick.zoom", null);
  }

  /**
   * Past a horizon, the nodes slide apart or together around one that stays where it is.
   * @param {Shot} before
   * @param {Camera} camera
   * @param {number} step
   */
  #relayOut(before, camera, step) {
    const { layout, recording } = camera.figure;
    const anchor = recording.focusAt(Math.min(step, before.step));
    const shifts = layout.shiftsFrom(before.camera.figure.layout, anchor, recording.nodes.parent);
    if (!REDUCED_MOTION.matches) this.#slide = { shifts, began: performance.now() };
    return camera.holding(anchor, before.camera.pointOf(before.pose, anchor), before.pose.zoom);
  }

  /** @param {boolean} smoothly */
  #keepFraming(smoothly) {
    if (!this.shot || framing.peek() === "free") return;
    const { camera, step } = this.shot;
    const fitted = framing.peek() === "fit" && camera.fitting(camera.figure.boundsAt(step));
    this.#move(fitted || this.#following(this.#destination()), smoothly);
  }

  /** @param {Pose} pose */
  #following(pose) {
    if (!this.shot) return pose;
    const { camera, step } = this.shot;
    const { recording } = camera.figure;
    const node = recording.focusAt(step);
    const ancestors = recording
      .path(node)
      .reverse()
      .slice(1, recording.isFinal(step) ? 20 : 2);
    return camera.showing(pose, node, [...recording.bornAt(step), ...ancestors]);
  }

  #destination() {
    return this.#glide?.to ?? this.shot?.pose ?? { x: 0, y: 0, zoom: 1 };
  }

  /** @param {Pose} to @param {boolean} smoothly */
  #move(to, smoothly) {
    if (!this.shot) return;
    const from = this.shot.pose;
    if (!smoothly || REDUCED_MOTION.matches) [this.shot.pose, this.#glide] = [to, null];
    else if (JSON.stringify(to) !== JSON.stringify(this.#destination()))
      this.#glide = { from, to, began: performance.now() - 8 };
    this.#paintSoon();
  }

  #paintSoon() {
    this.canvas.ariaBusy = "true";
    this.#frame ||= requestAnimationFrame(() => this.#paint());
  }

  #paint() {
    this.#frame = 0;
    const { shot, canvas, context } = this;
    if (!shot || !this.#colours) return;
    if (this.#glide) {
      const { from, to, began } = this.#glide;
      const left = shareLeft(began, GLIDE_MS);
      shot.pose = left ? between(to, from, left) : to;
      if (left) this.#paintSoon();
      else this.#glide = null;
    }
    if (this.#slide) {
      const { shifts, began } = this.#slide;
      const left = shareLeft(began, SLIDE_MS);
      shot.shift = (node) => left * shifts[node];
      if (left) this.#paintSoon();
      else this.#slide = null;
    }
    const [width, height] = shot.camera.size.map((side) => Math.round(side * devicePixelRatio));
    if (canvas.width !== width || canvas.height !== height)
      Object.assign(canvas, { width, height });
    context.setTransform(devicePixelRatio, 0, 0, devicePixelRatio, 0, 0);
    paintTree(canvasPen(context), this.#colours, shot);
    showsDots.value = shot.pose.zoom < CARD_ZOOM;
    canvas.ariaBusy = String(this.#frame !== 0);
  }
}

/** How much of a movement is still to go: it slows as it ends. @param {number} began @param {number} ms */
const shareLeft = (began, ms) => Math.max(0, 1 - (performance.now() - began) / ms) ** 3;

/** The width in view changes evenly, so the ends stay in sight. @param {Pose} a @param {Pose} b @param {number} share */
function between(a, b, share) {
  const mix = (/** @type {number} */ from, /** @type {number} */ to) => from + share * (to - from);
  return { x: mix(a.x, b.x), y: mix(a.y, b.y), zoom: 1 / mix(1 / a.zoom, 1 / b.zoom) };
}
