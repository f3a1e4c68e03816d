// uPlot, sized by the style sheet and coloured by the theme.

import { useLayoutEffect, useRef } from "preact/hooks";
import { language } from "../../i18n/index.js";
import { palette } from "../../search/palette.js";
import { library } from "../../state/libraries.js";
import { useSize } from "./useSize.js";

/** @import uPlot from "uplot" */
/** @import { Palette } from "../../search/palette.js" */
/** @typedef {(colours: Palette, axis: uPlot.Axis) => Omit<uPlot.Options, "width" | "height">} Design */

const WHOLE_STEPS = [...Array(12).keys()].flatMap((power) =>
  [1, 2, 5].map((digit) => digit * 10 ** power),
);

/**
 * @param {object} props
 * @param {string} props.label
 * @param {Design} props.design It must stay the same function.
 * @param {number[][]} props.data
 * @param {number} [props.cursor] A value of x to mark.
 * @param {(x: number) => void} [props.onSeek] Pressing or dragging gives values of x.
 */
export function Chart({ label, design, data, cursor, onSeek }) {
  const [frame, size] = useSize();
  const chart = useRef(/** @type {uPlot | null} */ (null));
  const marker = useRef(document.createElement("div"));
  const colours = palette.value;

  useLayoutEffect(() => {
    if (!size || !frame.current) return;
    const options = {
      width: size[0],
      height: size[1],
      legend: { show: false },
      cursor: { show: false },
    };
    const plot = new (library().uPlot)(
      { ...options, ...design(colours, axisStyle(colours)) },
      undefined,
      frame.current,
    );
    chart.current = plot;
    plot.over.append(marker.current);
    return () => plot.destroy();
  }, [size, colours, design, language.value]);

  useLayoutEffect(() => {
    chart.current?.setData(/** @type {uPlot.AlignedData} */ (data));
  }, [data, size, colours, design, language.value]);

  const last = data[0].at(-1) || 1;
  marker.current.className = cursor === undefined ? "" : "marker";
  marker.current.style.left = `${(100 * (cursor ?? 0)) / last}%`;

  /** @param {PointerEvent & { currentTarget: Element }} event */
  function seek(event) {
    const area = chart.current?.over.getBoundingClientRect();
    if (event.type === "pointerdown") event.currentTarget.setPointerCapture(event.pointerId);
    if (!area || !event.currentTarget.hasPointerCapture(event.pointerId)) return;
    onSeek?.(Math.round(last * Math.min(1, Math.max(0, (event.clientX - area.left) / area.width))));
  }

  return (
    <div
      class="chart"
      role="img"
      aria-label={label}
      ref={frame}
      onPointerDown={seek}
      onPointerMove={seek}
    />
  );
}

/** @param {Palette} colours @returns {uPlot.Axis} */
function axisStyle(colours) {
  const { fontSize, fontFamily } = getComputedStyle(document.documentElement);
  const size = 0.75 * Number.parseFloat(fontSize);
  const brief = new Intl.NumberFormat(language.value, {
    notation: "compact",
    maximumSignificantDigits: 3,
  });
  const font = `${Math.round(size)}px ${fontFamily}`;
  return {
    font,
    labelFont: font,
    labelSize: 1.8 * size,
    stroke: colours.muted,
    grid: { stroke: colours.line, width: 1 },
    ticks: { show: false },
    gap: 3,
    size: (plot, _values, index) => (index ? 3.3 : 1.6) * size,
    space: (plot, index) => (index ? 1.7 : 4.5) * size,
    incrs: WHOLE_STEPS,
    values: (_plot, splits) => splits.map(brief.format),
  };
}
