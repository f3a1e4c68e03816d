import { useSignal } from "@preact/signals";
import { Check, Copy } from "lucide-preact";
import { useEffect, useRef } from "preact/hooks";
import { t } from "../i18n/index.js";
import { report } from "../state/actions.js";
import { textTrace } from "../state/run.js";
import { Button } from "./controls.jsx";
import { closeDialog, Dialog } from "./Dialog.jsx";

const MOST_SHOWN = 200_000; // Characters. Laying out more would stall the page.

/** The solution as `puzzle solve` prints it. */
export function TextTrace() {
  const text = useSignal("");
  const outcome = useSignal("");
  const area = useRef(/** @type {HTMLTextAreaElement | null} */ (null));

  useEffect(() => {
    textTrace().then(
      (trace) => (text.value = trace),
      (error) => {
        closeDialog();
        report(error);
      },
    );
  }, [text]);

  async function copy() {
    try {
      await navigator.clipboard.writeText(text.value);
      outcome.value = "copied";
    } catch {
      area.current?.select(); // A frame may forbid the clipboard.
      outcome.value = "copyByHand";
    }
  }

  const cut = text.value.length > MOST_SHOWN;
  const note = outcome.value || (cut ? "traceCut" : "");
  return (
    <Dialog title={t("textTrace")}>
      <textarea
        ref={area}
        class="trace"
        readOnly
        aria-label={t("textTrace")}
        placeholder={t("working")}
        value={cut ? `${text.value.slice(0, MOST_SHOWN)}…` : text.value}
      />
      <footer>
        <p class="note" role="status">
          {note && t(note)}
        </p>
        <Button
          kind="primary"
          icon={outcome.value === "copied" ? Check : Copy}
          label={t("copy")}
          disabled={!text.value}
          onClick={copy}
        />
      </footer>
    </Dialog>
  );
}
