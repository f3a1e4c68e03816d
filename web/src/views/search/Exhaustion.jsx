// An unsolvable board in the Search view: the parity argument, and beside it the proof by trying.

import { useMemo } from "preact/hooks";
import { t } from "../../i18n/index.js";
import { manifest } from "../../manifest.js";
import { canExhaust, exhaustion } from "../../state/exhaustion.js";
import { library } from "../../state/libraries.js";
import { Board } from "../Board.jsx";
import { Unsolvable } from "../Parity.jsx";
import { Chart } from "./Chart.jsx";

/** @type {import("./Chart.jsx").Design} */
const design = (colours, axis) => ({
  scales: {
    x: { time: false, range: (_plot, low, high) => [low - 0.6, high + 0.6] },
    y: { range: (_plot, _low, high) => [0, 1.05 * high] },
  },
  axes: [
    { ...axis, label: t("exhaustion.depth"), grid: { show: false } },
    { ...axis, label: t("exhaustion.states") },
  ],
  series: [
    {},
    {
      fill: colours.accent,
      width: 0,
      points: { show: false },
      paths: library().uPlot.paths.bars?.({ size: [0.8] }),
    },
  ],
});

/** @param {{ puzzle: import("../../types").Puzzle, canDraw: boolean }} props */
export function Exhaustion({ puzzle, canDraw }) {
  const found = exhaustion.value;
  return (
    <div class={`scene ${found ? "exhausting" : ""}`}>
      {found && canDraw ? (
        <Census found={found} />
      ) : (
        <div class="board-space">
          <Board testId="board" board={puzzle.board} goal={puzzle.goal} />
        </div>
      )}
      <section class="panel">
        <Unsolvable puzzle={puzzle} />
        {!canExhaust(puzzle) && (
          <p class="note">{t("exhaustion.tooLarge", { count: manifest.mostCellsToExhaust })}</p>
        )}
      </section>
    </div>
  );
}

/** @param {{ found: import("../../types").Exhaustion }} props */
function Census({ found: { counts, goalDepth, done } }) {
  const data = useMemo(() => [[...counts.keys()], counts], [counts]);
  const count = counts.reduce((sum, states) => sum + states, 0);
  const verdict = goalDepth === null ? "exhaustion.noGoal" : "exhaustion.goal";
  return (
    <section class="panel census">
      <header>
        <h2 data-testid="visited" data-value={count}>
          {t("exhaustion.visited", { count })}
        </h2>
        <p role="status">
          {t(done ? verdict : "exhaustion.underWay", {
            depth: goalDepth ?? counts.length - 1,
            all: 2 * count,
          })}
        </p>
      </header>
      <Chart
        label={t("exhaustion.chart", { counts: counts.join(", ") })}
        design={design}
        data={data}
      />
    </section>
  );
}
