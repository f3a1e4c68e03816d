// The steps of a search as a file: one row, or one object, to a step.

/** @import { Timeline } from "../types" */
/** @import { Recording } from "./recording.js" */

export const MOST_STEPS_SAVED = 1_000_000;

/** @param {Recording} recording @param {number} step */
function describeStep(recording, step) {
  const { parent, move, side, g, h, f, fate, taken } = recording.nodes;
  /** The step that expanded a node's parent. @param {number} node */
  const parentStep = (node) => taken[parent[node] ?? -1] ?? null;
  const node = recording.takenAt(step);
  const { expanded, generated, frontier } = recording.counters(step);
  const children = recording.isFinal(step)
    ? []
    : recording.bornAt(step).filter((born) => parent[born] !== null);
  return {
    step,
    board: node === null ? null : recording.board(node),
    parent: node === null ? null : parentStep(node),
    move: node === null ? null : move[node] || null,
    g: node === null ? null : g[node],
    h: node === null ? null : h[node],
    f: node === null ? null : f[node],
    backward: node !== null && side[node] === 1,
    expanded,
    generated,
    frontier,
    produced: children.map((child) => ({
      parent: parentStep(child),
      move: move[child],
      f: f[child],
      fate: fate[child],
    })),
  };
}

/** @typedef {ReturnType<typeof describeStep>} Row */

/** @param {Row} row */
function csvLine(row) {
  const produced = row.produced.map(
    ({ parent, move, f, fate }) =>
      `${parent === row.step ? "" : `#${parent} `}${move} f=${f} ${fate}`,
  );
  return Object.values({ ...row, produced: produced.join("; ") }).join(",") + "\r\n";
}

/**
 * No field needs quoting, and none starts as a formula would: all are Python's own words.
 * @type {Record<string, { type: string, head: (search: Timeline, first: Row) => string, line: (row: Row) => string, tail: string }>}
 */
const FORMATS = {
  csv: {
    type: "text/csv",
    head: (_, first) => Object.keys(first) + "\r\n",
    line: csvLine,
    tail: "",
  },
  json: {
    type: "application/json",
    head: ({ version, result, tie_break, move_order }) =>
      JSON.stringify({ version, ...result, tie_break, move_order }).slice(0, -1) + ',"steps":[',
    line: (row) => (row.step > 1 ? ",\n" : "\n") + JSON.stringify(row),
    tail: "\n]}\n",
  },
};

/**
 * @param {"csv" | "json"} format
 * @param {Timeline} search One that has ended.
 * @param {AsyncIterable<Recording>} windows
 * @param {(step: number) => void} onProgress
 */
export async function traceFile(format, search, windows, onProgress) {
  const { type, head, line, tail } = FORMATS[format];
  /** @type {BlobPart[]} */
  const parts = [];
  for await (const recording of windows) {
    const last = Math.min(recording.last, MOST_STEPS_SAVED);
    const length = last - recording.after;
    const rows = Array.from({ length }, (_, index) =>
      describeStep(recording, recording.after + 1 + index),
    );
    if (!parts.length) parts.push(head(search, rows[0]));
    parts.push(new Blob(rows.map(line))); // The browser may keep a blob on disk.
    onProgress(last);
    if (last === MOST_STEPS_SAVED) break;
  }
  return new Blob([...parts, tail], { type });
}
