// Before any search: whether the board can be solved, and the controls for playing it by hand.

import { Lightbulb, RotateCcw, Undo2 } from "lucide-preact";
import { awaited } from "../engine/supplies.js";
import { t } from "../i18n/index.js";
import { askForHint, goBack, hint } from "../state/hand.js";
import { asShown, mover } from "../state/preferences.js";
import { inBatches } from "../state/run.js";
import { played } from "../state/setup.js";
import { Button } from "./controls.jsx";
import { Supplies } from "./Downloads.jsx";
import { ParityArgument, Unsolvable } from "./Parity.jsx";

/** @import { Puzzle } from "../types" */

/** @param {{ puzzle: Puzzle }} props */
export function PlayPanel({ puzzle }) {
  if (!puzzle.solvable) return <Unsolvable puzzle={puzzle} />;
  const count = played.value.length;
  const atGoal = puzzle.board === puzzle.goal;
  const title = atGoal ? t(count ? "solvedByHand" : "atGoal", { count }) : t("solvable");
  return (
    <>
      <header>
        <h2>{title}</h2>
        <p>{t(atGoal ? "tryAnother" : inBatches.value ? "pressRunBulk" : "pressRun")}</p>
      </header>
      <div class="group">
        <h3>
          {t("playByHand")}
          {count > 0 && <small data-testid="played">{t("moves", { count })}</small>}
        </h3>
        <p class="note">
          {t(`howToPlay.${mover()}`)} {t("tinted")}
        </p>
        <div class="actions">
          <Button icon={Lightbulb} label={t("hint")} disabled={atGoal} onClick={askForHint} />
          <Button icon={Undo2} label={t("undo")} disabled={!count} onClick={() => goBack(-1)} />
          <Button
            icon={RotateCcw}
            label={t("restart")}
            disabled={!count}
            onClick={() => goBack(0)}
          />
        </div>
        <div class="hint" aria-live="polite" data-testid="hint">
          {awaited.value.length ? <Supplies /> : hintText()}
        </div>
      </div>
      <details>
        <summary>{t("whySolvable")}</summary>
        <ParityArgument puzzle={puzzle} />
      </details>
    </>
  );
}

function hintText() {
  const given = hint.value;
  if (given === null) return "";
  if (given === "thinking") return t("hint.thinking");
  const direction = t(`direction.${asShown(given.move)}`);
  const left = t(given.optimal ? "hint.exactly" : "hint.atMost", { count: given.moves_left });
  return t(`hint.${mover()}`, { tile: given.tile, direction }) + left;
}
