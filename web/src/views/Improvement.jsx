// Beside a solution that may not be the shortest: the search for a better one.

import { FastForward, Square } from "lucide-preact";
import { awaited, supplyFailure } from "../engine/supplies.js";
import { methodName, t } from "../i18n/index.js";
import { keepSearching, progress, result, running, stop } from "../state/run.js";
import { Thumbnail } from "./Board.jsx";
import { Button } from "./controls.jsx";
import { Supplies } from "./Downloads.jsx";

/** @param {{ solution: import("../state/playback.js").Solution }} props */
export function Improvement({ solution: { board, goal } }) {
  if (!running.value && !result.value?.resumable) return null;
  const now = progress.value;
  const doing = supplyFailure.value ? "heldUp" : "improving";
  // One button serves both states, so that it keeps the keyboard's focus.
  return (
    <div class={`improvement ${running.value ? "" : "ended"}`} data-testid="improvement">
      {running.value && (
        <span class="picture" title={t("sampledBoard")}>
          <Thumbnail board={now?.board ?? board} goal={goal} />
        </span>
      )}
      <div>
        <strong>{t(running.value ? doing : `limit.${result.value?.limit}`)}</strong>
        {awaited.value.length ? (
          <Supplies />
        ) : (
          <p class="note">{running.value ? now && methodName(now) : t("canCarryOn")}</p>
        )}
      </div>
      <Button
        icon={running.value ? Square : FastForward}
        label={t(running.value ? "stop" : "keepSearching")}
        onClick={running.value ? stop : keepSearching}
      />
    </div>
  );
}
