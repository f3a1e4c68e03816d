// The bar under the board. It starts a search, steers it, and then steps through its solution.

import {
  ChevronFirst,
  ChevronLast,
  ChevronLeft,
  ChevronRight,
  Eye,
  Pause,
  Play,
  Square,
  StepForward,
} from "lucide-preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { t } from "../i18n/index.js";
import * as playback from "../state/playback.js";
import * as search from "../state/run.js";
import { Button, SpeedSlider } from "./controls.jsx";

export function Transport() {
  const solution = playback.solution.value;
  const searching = search.progress.value !== null;
  const bar = useRef(/** @type {HTMLDivElement | null} */ (null));

  // The button that was pressed has gone, and the focus with it.
  useLayoutEffect(() => {
    if (document.activeElement !== document.body || !navigator.userActivation.hasBeenActive) return;
    const primary = bar.current?.querySelector(".primary");
    if (primary instanceof HTMLElement && document.hasFocus())
      primary.focus({ preventScroll: true });
  }, [solution, searching]);

  return (
    <div class="transport" ref={bar} role="group" aria-label={t("controls")}>
      {solution ? (
        <SolutionControls length={solution.moves.length} />
      ) : searching ? (
        <SearchControls />
      ) : (
        <StartControls />
      )}
    </div>
  );
}

function StartControls() {
  return (
    <>
      <Button kind="primary" icon={Play} label={t("run")} onClick={search.run} />
      <Button icon={Eye} label={t("watch")} onClick={search.watch} />
    </>
  );
}

function SearchControls() {
  const paused = search.paused.value;
  const speed = search.speed.value;
  return (
    <>
      <Button
        kind="primary"
        icon={paused ? Play : Pause}
        label={t(paused ? "resume" : "pause")}
        onClick={() => (search.paused.value = !paused)}
      />
      <Button icon={StepForward} label={t("oneNode")} onClick={search.takeOneNode} />
      <Button icon={Square} label={t("stop")} onClick={search.stop} />
      <SpeedSlider
        label={t("searchSpeed")}
        speeds={search.SPEEDS}
        value={speed}
        text={speed === Infinity ? t("fullSpeed") : t("nodesASecond", { count: speed })}
        onChange={search.setSpeed}
      />
    </>
  );
}

/** @param {{ length: number }} props */
function SolutionControls({ length }) {
  const step = playback.step.value;
  const playing = playback.playing.value;
  const position = t("stepOutOf", { step, length });

  /** @type {(name: string, icon: typeof Play, to: number) => import("preact").VNode} */
  const jump = (name, icon, to) => (
    <Button
      kind="icon-only"
      icon={icon}
      label={t(name)}
      testId={name}
      disabled={to === step || to < 0 || to > length}
      onClick={() => playback.goTo(to)}
    />
  );

  return (
    <>
      <div class="buttons">
        {jump("first", ChevronFirst, 0)}
        {jump("previous", ChevronLeft, step - 1)}
        <Button
          kind="primary"
          icon={playing ? Pause : Play}
          label={t(playing ? "pause" : "play")}
          disabled={length === 0}
          onClick={playback.togglePlay}
        />
        {jump("next", ChevronRight, step + 1)}
        {jump("last", ChevronLast, length)}
      </div>
      <label class="scrubber">
        <input
          type="range"
          aria-label={t("scrubber")}
          aria-valuetext={position}
          max={length}
          value={step}
          onInput={(event) => playback.goTo(event.currentTarget.valueAsNumber)}
        />
        <span style={{ minWidth: `${2 * String(length).length + 7}ch` }}>{position}</span>
      </label>
      <SpeedSlider
        label={t("playSpeed")}
        speeds={playback.PLAY_SPEEDS}
        value={playback.playSpeed.value}
        text={t("movesASecond", { count: playback.playSpeed.value })}
        onChange={(speed) => (playback.playSpeed.value = speed)}
      />
    </>
  );
}
