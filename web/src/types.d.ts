// The shapes that Python sends (puzzle_core/bridge/) and that the build inlines (tools/site.py).

/** A board in rows, as Python writes it: "1 2 3/4 5 6/7 8 0". */
export type Board = string;

export interface Parity {
  inversions: number;
  blank_row: number | null;
  odd: boolean;
}

export interface Puzzle {
  board: Board;
  goal: Board;
  goalName: string | null;
  size: string;
  movable: number[];
  solvable: boolean;
  boardParity: Parity;
  goalParity: Parity;
  reachableGoals: string[];
}

export type SettingName =
  | "algorithm"
  | "heuristic"
  | "weight"
  | "width"
  | "tie_break"
  | "move_order"
  | "time_limit"
  | "node_limit"
  | "memory_limit";

/** As typed. An empty one leaves the choice to Python. */
export type Settings = Record<SettingName, string>;

export interface Method {
  algorithm: string;
  heuristic: string | null;
  weight: number;
  width?: number | null;
}

export interface Counts {
  expanded: number;
  generated: number;
  frontier: number;
  seconds: number;
}

export interface Costs {
  g: number;
  h: number;
  f: number;
}

export interface Progress extends Method, Counts, Costs {
  board: Board;
  backward: boolean;
  best: number | null;
  lower_bound: number;
}

export interface Result extends Method, Counts {
  board: Board;
  goal: Board;
  status: "solved" | "unsolvable" | "limit";
  moves: string | null;
  optimal: boolean;
  lower_bound: number | null;
  limit: "time" | "nodes" | "memory" | "width" | "stopped" | null;
  total_expanded: number;
  resumable?: boolean;
  frames: { blank: number[]; h: number[]; f: number[]; expanded: (number | null)[] };
}

export interface RunReply {
  progress?: Progress;
  /** Comes with `progress`, whenever a shorter solution has been found. */
  best?: Result;
  result?: Result;
}

export interface Hint {
  move: string;
  tile: number;
  moves_left: number;
  optimal: boolean;
}

export type Family = "best-first" | "bidirectional" | "depth-first" | "deepening";

export interface Search {
  board: Board;
  goal: Board;
  settings: Partial<Settings>;
}

/** docs/recording.md explains this and `RecordingData`. */
export interface Timeline extends Method {
  version: number;
  board: Board;
  goal: Board;
  tie_break: string;
  move_order: string;
  family: Family;
  steps: number;
  expanded: number;
  generated: number;
  gap: number;
  chart: Record<"step" | "expanded" | "frontier" | "level", number[]>;
  layers: Record<"level" | "step" | "expanded" | "generated", number>[];
  solution: number[];
  result: (Omit<Result, "frames" | "resumable"> & { length: number | null }) | null;
}

/** The steps after `after`, up to `last`. */
export interface Span {
  after: number;
  last: number;
  ends: boolean;
}

type Maybe = (number | null)[];

export interface RecordingData {
  version: number;
  after: number;
  steps: Record<"expanded" | "generated" | "frontier", number[]> & Record<"node" | "best", Maybe>;
  nodes: Record<"g" | "h" | "f" | "side" | "level", number[]> &
    Record<"parent" | "blank" | "rival" | "born" | "taken" | "replaced", Maybe> &
    Record<"move" | "later", string[]> & {
      board: (Board | null)[];
      fate: ("new" | "cheaper" | "reopened" | "duplicate" | "cut")[];
    };
  orders: number[][];
  solution: number[];
}

export interface Group {
  kind: "pattern" | "rows" | "columns";
  tiles: number[];
  moves: number;
}

export interface Breakdown {
  /** If there are any, h is their sum and every share is 0. */
  groups: Group[];
  shares: Record<number, number>;
  conflicts: { tile: number; others: number[]; moves: number }[];
  parts: Record<string, number>;
}

export type Explanation = Requests["explain"][0] & Breakdown;

export interface Batch {
  boards: Board[];
  refused: number;
  /** The first. */
  refusal: Refusal | null;
}

export interface Refusal {
  code: string;
  values: Record<string, string | number>;
  message: string;
}

export interface Exhaustion {
  counts: number[];
  goalDepth: number | null;
  done: boolean;
}

type CompareRequests = import("./state/compare/types").Requests;
type WorkbenchRequests = import("./state/workbench/types").Requests;

/** Each request by name: what it takes, and what it gives. */
export interface Requests extends CompareRequests, WorkbenchRequests {
  examine: [{ board: string; goal: string; size?: string }, Puzzle];
  read: [{ text: string; size: string }, Batch];
  standard_goal: [{ name: string; size: string }, Board];
  slide: [{ board: Board; cell?: number; move?: string }, Board[]];
  swap: [{ board: Board; cell: number; other: number }, Board];
  flip: [{ board: Board }, Board];
  shuffle: [{ goal: Board; depth: string | null; seed: string | null }, Board];
  hint: [{ board: Board; goal: Board }, Hint | null];
  check: [{ settings: Partial<Settings> }, Partial<Settings>];
  start: [{ board: Board; goal: Board; settings: Partial<Settings>; nodes?: number }, RunReply];
  advance: [{ nodes: number | null }, RunReply];
  stop: [object, RunReply];
  resume: [object, RunReply];
  text: [object, string];
  release: [object, null];
  begin_survey: [Search, Timeline];
  survey: [{ stop?: boolean }, Timeline];
  record: [Search & Span, { recording: RecordingData | null; reached: number }];
  explain: [{ board: Board; goal: Board; heuristic: string }, Breakdown];
  exhaust: [{ board: Board; goal: Board }, Exhaustion];
  forget: [object, null];
}

export interface Example {
  name: string;
  board: Board;
  goal: Board;
  length: number | null;
}

export type FileRole = "worker" | "interpreter" | "library" | "solver";

export interface Asset {
  url: string;
  size: number;
}

/** A file on its way to the worker. */
export interface Parcel {
  name: string;
  bytes: ArrayBuffer;
}

export interface Manifest {
  files: Record<FileRole, Asset>;
  supplies: Record<string, Asset>;
  wheels: Record<"solver" | "numpy", string>;
  libraries: Record<string, Asset>;
  platform: import("pyodide").LockfileInfo;
  algorithms: Record<string, string[]>;
  bulkAlgorithms: string[];
  heuristics: string[];
  defaultHeuristic: string;
  tieBreaks: string[];
  goals: string[];
  sides: number[];
  mostCellsToExhaust: number;
  defaults: Settings;
  opening: Puzzle;
  textbookExamples: Example[];
  labExamples: Example[];
}
