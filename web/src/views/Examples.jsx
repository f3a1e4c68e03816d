import { t } from "../i18n/index.js";
import { manifest } from "../manifest.js";
import { chooseStart } from "../state/setup.js";
import { Thumbnail } from "./Board.jsx";
import { closeDialog, Dialog } from "./Dialog.jsx";

/** @import { Example } from "../types" */

export function Examples() {
  return (
    <Dialog title={t("examples")}>
      <div class="body">
        <h3>{t("textbookExamples")}</h3>
        <Gallery examples={manifest.textbookExamples} title={(name) => t(`example.${name}`)} />
        <h3>{t("labExamples")}</h3>
        <Gallery examples={manifest.labExamples} title={(name) => t("labBoard", { name })} />
        <p class="note">{t("labCredit")}</p>
      </div>
    </Dialog>
  );
}

/** @param {{ examples: Example[], title: (name: string) => string }} props */
function Gallery({ examples, title }) {
  /** @param {Example} example */
  function choose({ board, goal }) {
    chooseStart(board, goal);
    closeDialog();
  }
  return (
    <div class="gallery">
      {examples.map((example) => (
        <button key={example.name} type="button" class="card" onClick={() => choose(example)}>
          <span class="picture">
            <Thumbnail board={example.board} goal={example.goal} />
          </span>
          <span class="caption">{title(example.name)}</span>
          <small>
            {example.length === null
              ? t("status.unsolvable")
              : t("moves", { count: example.length })}
          </small>
        </button>
      ))}
    </div>
  );
}
