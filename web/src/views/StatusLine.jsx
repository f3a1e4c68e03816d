import { engine } from "../engine/connection.js";
import { t } from "../i18n/index.js";
import { pending } from "../state/actions.js";
import { paused, running } from "../state/run.js";
import { status } from "../state/status.js";
import { DownloadBar } from "./Downloads.jsx";

export function StatusLine() {
  const state = status.value;
  return (
    <div class="status">
      <span role="status" data-testid="status" data-state={state}>
        {t(`status.${state === "searching" && running.value && paused.value ? "paused" : state}`)}
      </span>
      <Activity />
    </div>
  );
}

function Activity() {
  const now = engine.value;
  if (now.phase === "downloading")
    return <DownloadBar label={t("downloading")} downloads={now.downloads} />;
  // An animated bar would take a small machine's time away from Python.
  if (now.phase === "starting") return <progress value={1} aria-label={t("status.booting")} />;
  const busy = now.phase === "ready" && pending.value > 0;
  return busy ? <progress class="late" aria-label={t("working")} /> : null;
}
