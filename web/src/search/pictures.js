// The tree as a picture for slides, with a caption and a key.

import { methodName, number, t } from "../i18n/index.js";
import { Camera, CARD_ZOOM } from "./camera.js";
import { drawFrame, LOOKS } from "./cards.js";
import { costName, Figure } from "./figure.js";
import { paintTree } from "./painting.js";
import { colourOf } from "./palette.js";
import { canvasPen, svgPen } from "./pens.js";
import { NODE_STATES } from "./recording.js";

/** @import { Shot } from "./painting.js" */
/** @import { Palette } from "./palette.js" */
/** @import { Pen } from "./pens.js" */

const LONGEST_SIDE = 4000; // A tree that needs more at full size is drawn as dots.
const LEAST_WIDTH = 640;
const OVERVIEW = [1600, 840];
const CAPTION_HEIGHT = 64;
const PNG_SCALE = 2;

/** All that there is at a step, with no room kept for more. @param {Figure} shown @param {number} step @returns {Shot} */
export function wholeTree({ recording, search }, step) {
  const figure = new Figure(recording, search, step);
  const bounds = figure.boundsAt(step);
  const spans = [bounds.right - bounds.left, bounds.bottom - bounds.top];
  const full = spans.map((span, axis) => Math.ceil((span + 1) * figure.pitch[axis] + 40));
  const [width, height] = Math.max(...full) <= LONGEST_SIDE ? full : OVERVIEW;
  const camera = new Camera(figure, Math.max(LEAST_WIDTH, width), height);
  return { camera, pose: camera.fitting(bounds), step, selected: null };
}

/** @param {Shot} shot @param {Palette} colours */
export function asSvg(shot, colours) {
  const pen = svgPen(...sizeOf(shot));
  paintPicture(pen, colours, shot);
  return new Blob([pen.finish()], { type: "image/svg+xml" });
}

/** @param {Shot} shot @param {Palette} colours @returns {Promise<Blob>} */
export function asPng(shot, colours) {
  const [width, height] = sizeOf(shot).map((side) => side * PNG_SCALE);
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  const context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  context.scale(PNG_SCALE, PNG_SCALE);
  paintPicture(canvasPen(context), colours, shot);
  return new Promise((resolve, reject) => {
    canvas.toBlob((blob) =>
      blob ? resolve(blob) : reject(new Error("The picture is too large.")),
    );
  });
}

/** Every value of f if there are few, and otherwise five, evenly among them. @param {number[]} levels */
export function keyLevels(levels) {
  const count = levels.length <= 7 ? levels.length : 5;
  const gap = (levels.length - 1) / Math.max(1, count - 1);
  return Array.from({ length: count }, (_, index) => levels[Math.round(index * gap)]);
}

/** @param {Shot} shot @returns {[number, number]} */
const sizeOf = ({ camera: { size } }) => [Math.max(LEAST_WIDTH, size[0]), size[1] + CAPTION_HEIGHT];

/** @param {Pen} pen @param {Palette} colours @param {Shot} shot */
function paintPicture(pen, colours, shot) {
  const { camera, pose, step } = shot;
  const { search, recording, levels } = camera.figure;
  const [width, height] = sizeOf(shot);
  const [top, keyY] = [camera.size[1], camera.size[1] + 44];
  paintTree(pen, colours, { ...shot, camera: new Camera(camera.figure, width, top) });
  pen.box(0, top - 1, width, height - top + 1, { fill: colours.surface });

  const { expanded, generated } = recording.counters(step);
  const caption = t("picture.caption", { method: methodName(search), step, expanded, generated });
  const partial = recording.after ? t("picture.partial", { first: recording.after + 1 }) : "";
  pen.text(caption + partial, 16, top + 18, {
    size: 14,
    fill: colours.text,
    weight: 600,
    align: "start",
  });

  let x = 16;
  const label = (/** @type {string} */ text) => {
    pen.text(text, x + 24, keyY, { size: 13, fill: colours.muted, align: "start" });
    x += 42 + [...text].reduce((sum, letter) => sum + (letter > "⹿" ? 13 : 7), 0);
  };
  if (pose.zoom < CARD_ZOOM) {
    for (const f of keyLevels(levels)) {
      pen.dots([x + 12, keyY], 11, colourOf(colours, levels, f));
      label(`${costName(search)} = ${number(f)}`);
    }
    return;
  }
  const present = camera.figure.nodesAt(step);
  const states = new Set(present.map((node) => recording.state(node, step)));
  for (const state of NODE_STATES.filter((each) => states.has(each))) {
    drawFrame(pen, colours, state, [x, keyY - 8, 18, 16], 0.8);
    pen.text(LOOKS[state].mark ?? "", x + 9, keyY, { size: 11, fill: colours[state], weight: 700 });
    label(t(`state.${state}`));
  }
}
