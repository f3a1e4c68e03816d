// A search that is under way, or that a limit ended with no solution.

import { Check } from "lucide-preact";
import { methodName, t } from "../i18n/index.js";
import { paused, stop } from "../state/run.js";
import { Button } from "./controls.jsx";
import { Costs, Counters } from "./figures.jsx";

/** @param {{ progress: import("../types").Progress }} props */
export function SearchPanel({ progress }) {
  const { g, h, f, best, backward } = progress;
  return (
    <>
      <header>
        <h2>{t(paused.value ? "status.paused" : "searching")}</h2>
        <p class="note">{methodName(progress)}</p>
      </header>
      <Counters counts={progress} />
      <div class="group">
        <h3>{t(backward ? "expandingBackward" : "expanding")}</h3>
        <Costs g={g} h={h} f={f} method={progress} />
      </div>
      <p>
        {best !== null && <strong>{t("bestSoFar", { count: best })}</strong>}
        {t("atLeast", { count: progress.lower_bound })}
      </p>
      {best !== null && (
        <div class="actions">
          <Button icon={Check} label={t("useBest")} onClick={stop} />
        </div>
      )}
    </>
  );
}

/** @param {{ result: import("../types").Result }} props */
export function LimitPanel({ result }) {
  return (
    <>
      <header>
        <h2>{t(`limit.${result.limit}`)}</h2>
        <p class="note">{methodName(result)}</p>
      </header>
      <Counters counts={result} />
      <p>
        <strong>{t("noSolutionYet")}</strong>
        {t("atLeast", { count: result.lower_bound ?? 0 })}
      </p>
      {result.limit !== "stopped" && <p class="note">{t("limitAdvice")}</p>}
    </>
  );
}
