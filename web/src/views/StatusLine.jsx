import { engine } from "../engine/connection.js";
import { progressOf } from "../engine/download.js";
import { t } from "../i18n/index.js";
import { pending } from "../state/actions.js";
import { paused, progress } from "../state/run.js";
import { status } from "../state/status.js";

export function StatusLine() {
  const state = status.value;
  const { phase } = engine.value;
  return (
    <div class="status">
      <span role="status" data-testid="status" data-state={state}>
        {t(`status.${state === "searching" && progress.value && paused.value ? "paused" : state}`)}
      </span>
      {(phase === "downloading" || phase === "starting") && <StartUpProgress />}
      {phase === "ready" && pending.value > 0 && (
        <progress class="late" aria-label={t("working")} />
      )}
    </div>
  );
}

function StartUpProgress() {
  const now = engine.value;
  if (now.phase !== "downloading") return <progress key="starting" aria-label={t("working")} />;
  const { received, total } = progressOf(now.downloads);
  const megabytes = (/** @type {number} */ bytes) => (bytes / 1e6).toFixed(1);
  return (
    <>
      <progress aria-label={t("downloading")} value={received} max={total} />
      <small>
        {megabytes(received)} / {megabytes(total)} MB
      </small>
    </>
  );
}
