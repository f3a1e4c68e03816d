import { engine } from "../engine/python.js";
import { t } from "../i18n/index.js";
import { pending } from "../state/actions.js";
import { paused, progress } from "../state/run.js";
import { status } from "../state/status.js";

export function StatusLine() {
  const state = status.value;
  const busy = pending.value > 0 && engine.value.phase === "ready";
  return (
    <div class="status">
      <span role="status" data-testid="status" data-state={state}>
        {t(`status.${state === "searching" && progress.value && paused.value ? "paused" : state}`)}
      </span>
      {state === "booting" && <StartUpProgress />}
      {state !== "booting" && busy && <progress class="late" aria-label={t("working")} />}
    </div>
  );
}

function StartUpProgress() {
  const now = engine.value;
  if (now.phase !== "downloading") return <progress key="starting" aria-label={t("working")} />;
  const megabytes = (/** @type {number} */ bytes) => (bytes / 1e6).toFixed(1);
  return (
    <>
      <progress aria-label={t("downloading")} value={now.received} max={now.total} />
      <small>
        {megabytes(now.received)} / {megabytes(now.total)} MB
      </small>
    </>
  );
}
