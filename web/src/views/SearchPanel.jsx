// A search that is under way, or that a limit ended with no solution.

import { Check, FastForward } from "lucide-preact";
import { engine } from "../engine/connection.js";
import { methodName, t } from "../i18n/index.js";
import { inBatches, keepSearching, paused, progress, stop } from "../state/run.js";
import { Button } from "./controls.jsx";
import { Supplies } from "./Downloads.jsx";
import { Costs, Counters } from "./figures.jsx";

export function SearchPanel() {
  const now = progress.value;
  const waiting = engine.value.phase !== "ready";
  return (
    <>
      <header>
        <h2>{t(waiting ? "status.booting" : paused.value ? "status.paused" : "searching")}</h2>
        <p class="note">{waiting ? t("runIsKept") : now && methodName(now)}</p>
      </header>
      <Supplies />
      {now && <Figures now={now} />}
    </>
  );
}

/** @param {{ now: import("../types").Progress }} props */
function Figures({ now }) {
  const { g, h, f, best, backward } = now;
  const board = inBatches.value ? "sampledBoard" : backward ? "expandingBackward" : "expanding";
  return (
    <>
      <Counters counts={now} />
      <div class="group">
        <h3>{t(board)}</h3>
        <Costs g={g} h={h} f={f} method={now} />
      </div>
      <p>
        {best !== null && <strong>{t("bestSoFar", { count: best })}</strong>}
        {t("atLeast", { count: now.lower_bound })}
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
      {result.limit !== "stopped" && (
        <p class="note">{t(result.algorithm === "beam" ? "widthAdvice" : "limitAdvice")}</p>
      )}
      {result.resumable && (
        <div class="actions">
          <Button icon={FastForward} label={t("keepSearching")} onClick={keepSearching} />
        </div>
      )}
    </>
  );
}
