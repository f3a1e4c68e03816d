import { Eye, FileText, Hand, Sparkles } from "lucide-preact";
import { methodName, t } from "../i18n/index.js";
import { frames, shorter, showFromStart } from "../state/playback.js";
import { asShown, mover } from "../state/preferences.js";
import { discard, progress, result, watch } from "../state/run.js";
import { Button } from "./controls.jsx";
import { dialog } from "./Dialog.jsx";
import { Costs, Counters, Proof } from "./figures.jsx";
import { Improvement } from "./Improvement.jsx";
import { StepList } from "./StepList.jsx";

/** @import { Solution } from "../state/playback.js" */

/** @param {{ solution: Solution }} props */
export function SolutionPanel({ solution }) {
  return (
    <>
      <Verdict solution={solution} />
      <Improvement solution={solution} />
      <LiveCounters solution={solution} />
      <ThisFrame solution={solution} />
      {solution.moves && <Moves moves={solution.moves} />}
      <div class="actions">
        <Button icon={Eye} label={t("watch")} onClick={watch} />
        <Button icon={Hand} label={t("playByHand")} onClick={discard} />
        <Button
          icon={FileText}
          label={t("textTrace")}
          disabled={shorter.value !== null} // Python prints its best.
          onClick={() => (dialog.value = { name: "trace" })}
        />
      </div>
    </>
  );
}

/** @param {{ solution: Solution }} props */
function Verdict({ solution }) {
  const { moves, limit, expanded, total_expanded } = solution;
  const ended = result.value;
  const better = shorter.value;
  const bound = (progress.value ?? ended ?? solution).lower_bound ?? 0;
  const notes = [
    methodName(solution),
    ended && total_expanded !== expanded && t("inAllSearches", { count: total_expanded }),
    limit && ended && !ended.resumable && t(`limit.${limit}`),
  ];
  return (
    <header>
      <h2 data-testid="length" data-value={moves.length}>
        {t("moves", { count: moves.length })}
      </h2>
      {better ? (
        <Button
          kind="offer"
          icon={Sparkles}
          label={t(better.optimal ? "showShortest" : "showShorter", { count: better.moves.length })}
          onClick={() => showFromStart(better)}
        />
      ) : ended ? (
        <Proof optimal={ended.optimal} bound={bound} />
      ) : null}
      {!ended && (
        <span class="badge" data-testid="bound" data-value={bound}>
          {t("stillNeeded", { count: bound })}
        </span>
      )}
      <p class="note">{notes.filter(Boolean).join(" · ")}</p>
    </header>
  );
}

/** Those of the search that goes on, or else of the one that found this. @param {{ solution: Solution }} props */
function LiveCounters({ solution }) {
  return <Counters counts={progress.value ?? solution} />;
}

/** @param {{ solution: Solution }} props */
function ThisFrame({ solution }) {
  const { moves, frames: costs } = solution;
  const at = frames.step.value;
  const expanded = costs.expanded[at];
  const direction = at > 0 && t(`direction.${asShown(moves[at - 1])}`);
  const title = direction ? t(`stepOf.${mover()}`, { step: at, direction }) : t("start");
  return (
    <div class="group">
      <h3>
        {title}
        {expanded !== null && (
          <small data-testid="reached" data-value={expanded}>
            {t("reachedAfter", { count: expanded })}
          </small>
        )}
      </h3>
      <Costs g={at} h={costs.h[at]} f={costs.f[at]} method={solution} />
    </div>
  );
}

/** @param {{ moves: string }} props */
function Moves({ moves }) {
  return (
    <div class="group shrinks">
      <h3>
        {t(`movesOf.${mover()}`)}
        <small class="keys">{t("solutionKeys")}</small>
      </h3>
      <StepList
        kind="moves"
        label={t(`movesOf.${mover()}`)}
        first={1}
        last={moves.length}
        most={300}
      >
        {(at) => (
          <button
            type="button"
            title={t("stepNumber", { step: at })}
            onClick={() => frames.goTo(at)}
          >
            {asShown(moves[at - 1])}
          </button>
        )}
      </StepList>
    </div>
  );
}
