// The counters at this step, a chart of them over the whole search, and jumps along it.

import { Layers2, Route } from "lucide-preact";
import { useMemo } from "preact/hooks";
import { number, t } from "../../i18n/index.js";
import { levelName } from "../../search/figure.js";
import { steps } from "../../state/exploration.js";
import { library } from "../../state/libraries.js";
import { Button } from "../controls.jsx";
import { Chart } from "./Chart.jsx";

/** @import { Timeline } from "../../types" */

/** A stack is thousands of times smaller than the count expanded, so it shares the axis of f. @param {boolean} hasStack */
const designFor =
  (hasStack) =>
  /** @type {import("./Chart.jsx").Design} */
  (colours, axis) => ({
    padding: [7, 0, 0, 0],
    scales: {
      x: { time: false },
      y: { range: (_plot, _low, high) => [0, Math.max(1, high)] },
      cost: {
        range: (_plot, low, high) => [
          hasStack ? 0 : Math.max(0, Math.floor(low) - 1),
          Math.ceil(high) + 1,
        ],
      },
    },
    axes: [
      { ...axis, grid: { show: false } },
      axis,
      {
        ...axis,
        scale: "cost",
        side: 1,
        stroke: hasStack ? colours.muted : colours.current,
        grid: { show: false },
      },
    ],
    series: [
      {},
      { stroke: colours.expanded, width: 1.5, dash: [5, 3], points: { show: false } },
      {
        stroke: colours.frontier,
        width: hasStack ? 1 : 2,
        scale: hasStack ? "cost" : "y",
        points: { show: false },
      },
      {
        stroke: colours.current,
        width: 2,
        scale: "cost",
        points: { show: false },
        paths: library().uPlot.paths.stepped?.({ align: 1 }),
      },
    ],
  });

/** The next layer's first step, and the next step that takes a node of the solution. @param {Timeline} search @param {number} step */
const jumpsFrom = ({ layers, solution }, step) => ({
  layer: layers.find((layer) => layer.step > step)?.step,
  solution: solution.find((later) => later > step),
});

/** @param {{ search: Timeline, recording: import("../../search/recording.js").Recording, step: number }} props */
export function TimelineStrip({ search, recording, step }) {
  const { chart, family, gap } = search;
  const hasStack = recording.orders.length === 0;
  const design = useMemo(() => designFor(hasStack), [hasStack]);
  const data = useMemo(() => [chart.step, chart.expanded, chart.frontier, chart.level], [chart]);
  const { expanded, generated, frontier } = recording.counters(step);
  const node = recording.focusAt(step);
  const ownLevel = family === "depth-first" ? recording.nodes.g[node] : recording.nodes.level[node];
  // A bidirectional search's last step takes no node.
  const level = recording.isFinal(step) ? (chart.level.at(-1) ?? ownLevel) : ownLevel;
  const next = jumpsFrom(search, steps.step.value);

  /** @type {(label: string, icon: typeof Route, to?: number) => import("preact").VNode} */
  const jump = (label, icon, to) => (
    <Button
      icon={icon}
      label={t(label)}
      disabled={to === undefined}
      onClick={() => steps.goTo(to ?? 0)}
    />
  );
  const about = t("about.chart") + (gap > 1 ? t("about.chartGap", { count: gap }) : "");
  return (
    <section class="timeline" aria-label={t("timeline")}>
      <dl>
        <Reading name="expanded" label={t("counter.expanded")} value={expanded} />
        <Reading
          name="frontier"
          label={t(hasStack ? "stackOnRight" : "counter.frontier")}
          value={frontier}
        />
        <Reading name="level" label={levelName(search)} value={level} />
        <Reading name="generated" label={t("counter.generated")} value={generated} />
      </dl>
      <div class="plot" title={about}>
        <Chart
          label={about}
          design={design}
          data={data}
          cursor={steps.step.value}
          onSeek={steps.goTo}
        />
      </div>
      <div class="jumps">
        {search.layers.length > 0 &&
          jump(family === "deepening" ? "nextIteration" : "nextLayer", Layers2, next.layer)}
        {jump("nextOnSolution", Route, next.solution)}
      </div>
    </section>
  );
}

/** @param {{ name: string, label: string, value: number }} props */
function Reading({ name, label, value }) {
  return (
    <div data-series={name}>
      <dt>{label}</dt>
      <dd data-testid={`step-${name}`} data-value={value}>
        {number(value)}
      </dd>
    </div>
  );
}
