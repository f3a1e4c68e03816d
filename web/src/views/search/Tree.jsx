import { Crosshair, Scan, ZoomIn, ZoomOut } from "lucide-preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { language, number, t } from "../../i18n/index.js";
import { LOOKS } from "../../search/cards.js";
import { costName } from "../../search/figure.js";
import { colourOf, palette } from "../../search/palette.js";
import { keyLevels } from "../../search/pictures.js";
import { showsDots, Viewport, ZOOM_STEP } from "../../search/viewport.js";
import { behind, replayed, search, selected, steps, timeline } from "../../state/exploration.js";
import { framing } from "../../state/view.js";
import { Button } from "../controls.jsx";
import { useSize } from "./useSize.js";

/** @import { Figure } from "../../search/figure.js" */
/** @import { NodeState } from "../../search/recording.js" */

/** @param {{ figure: Figure, step: number }} props */
export function Tree({ figure, step }) {
  const [frame, size] = useSize();
  const canvas = useRef(/** @type {HTMLCanvasElement | null} */ (null));
  useLayoutEffect(() => {
    if (!canvas.current) return;
    const viewport = (Viewport.current = new Viewport(
      canvas.current,
      (node) => (selected.value = node),
    ));
    if (framing.peek() === "free") framing.value = "follow";
    return () => {
      viewport.close();
      if (Viewport.current === viewport) Viewport.current = null;
    };
  }, [search.value]);

  const [picked, colours] = [selected.value, palette.value];
  useLayoutEffect(() => {
    if (size) Viewport.current?.show(figure, step, picked, colours, size);
  }, [figure, step, picked, colours, size, language.value]);

  return (
    <section class="tree" aria-label={t("tree")}>
      <div class={`canvas ${behind.value ? "stale" : ""}`} ref={frame}>
        <canvas ref={canvas} role="img" aria-label={t("about.tree")} data-testid="tree" />
      </div>
      <footer>
        <Key figure={figure} />
        <CameraButtons />
      </footer>
      <LeftOut figure={figure} step={step} />
    </section>
  );
}

function CameraButtons() {
  /** @type {(name: "follow" | "fit", icon: typeof Scan) => import("preact").VNode} */
  const toggle = (name, icon) => (
    <Button
      kind="quiet"
      icon={icon}
      label={t(name)}
      pressed={framing.value === name}
      onClick={() => Viewport.current?.frame(framing.value === name ? "free" : name)}
    />
  );
  /** @type {(name: string, icon: typeof Scan, factor: number) => import("preact").VNode} */
  const zoom = (name, icon, factor) => (
    <Button
      kind="quiet icon-only"
      icon={icon}
      label={t(name)}
      onClick={() => Viewport.current?.zoomBy(factor)}
    />
  );
  return (
    <div class="camera">
      {toggle("follow", Crosshair)}
      {toggle("fit", Scan)}
      {zoom("zoomOut", ZoomOut, 1 / ZOOM_STEP)}
      {zoom("zoomIn", ZoomIn, ZOOM_STEP)}
    </div>
  );
}

/** @param {{ figure: Figure }} props */
function Key({ figure }) {
  return (
    <ul class="key" aria-label={t("key")}>
      {showsDots.value
        ? keyLevels(figure.levels).map((f) => (
            <li key={f}>
              <span class="dot" style={{ background: colourOf(palette.value, figure.levels, f) }} />
              {costName(figure.search)} = {number(f)}
            </li>
          ))
        : figure.states.map((state) => (
            <li key={state} title={t(`about.state.${state}`)}>
              <Swatch state={state} text={state === "expanded" ? "1" : undefined} />
              {t(`state.${state}`)}
            </li>
          ))}
    </ul>
  );
}

/** A node's state, as the tree shows it. @param {{ state: NodeState, text?: string }} props */
export function Swatch({ state, text = LOOKS[state].mark }) {
  const { width, dash } = LOOKS[state];
  const style = { borderWidth: `${0.8 * width}px`, borderStyle: dash ? "dashed" : "solid" };
  return (
    <span class="swatch" data-state={state} style={style}>
      {text}
    </span>
  );
}

/** What a large search's tree does not show. @param {{ figure: Figure, step: number }} props */
function LeftOut({ figure: { recording }, step }) {
  const known = timeline.value;
  if (!known || (recording.after === 0 && recording.isFinal(recording.last))) return null;
  if (behind.value) {
    const wanted = known.result ? steps.step.value : steps.wanted.value;
    const canReplay = known.result || (known.family === "deepening" && wanted <= known.steps);
    return (
      <p class="left-out" data-testid="left-out">
        {t(canReplay ? "replaying" : "awaitingSurvey", { step: wanted })}
        {canReplay && <progress aria-label={t("working")} value={replayed.value} max={wanted} />}
      </p>
    );
  }
  const values = {
    first: recording.after + 1,
    last: recording.last,
    count: recording.after && recording.leftOut(step),
  };
  return (
    <p class="left-out" data-testid="left-out" title={t("about.leftOut")}>
      {t(recording.after ? "leftOut.later" : "leftOut.first", values)}
    </p>
  );
}
