import { progressOf } from "../engine/download.js";
import { awaited } from "../engine/supplies.js";
import { t } from "../i18n/index.js";

/** @param {number} bytes */
const megabytes = (bytes) => (bytes / 1e6).toFixed(1);

/** @param {{ downloads: import("../engine/download.js").Download[], label: string }} props */
export function DownloadBar({ downloads, label }) {
  const { received, total } = progressOf(downloads);
  return (
    <>
      <progress aria-label={label} value={received} max={total} />
      <small>
        {megabytes(received)} / {megabytes(total)} MB
      </small>
    </>
  );
}

/** NumPy and tables, while a request waits for them. */
export function Supplies() {
  const names = awaited.value.map(({ name }) => name);
  if (!names.length) return null;
  const what = !names.includes("numpy") ? "tables" : names.length > 1 ? "both" : "numpy";
  const label = t(`fetching.${what}`);
  return (
    <div class="supplies" data-testid="supplies">
      <p class="note">{label}</p>
      <DownloadBar label={label} downloads={awaited.value.map(({ download }) => download)} />
    </div>
  );
}
