// Before any search: whether the board can be solved, and the controls for playing it by hand.

import { ArrowLeftRight, Lightbulb, RotateCcw, Target, Undo2 } from "lucide-preact";
import { t } from "../i18n/index.js";
import { askForHint, goBack, hint } from "../state/hand.js";
import { asShown, mover } from "../state/preferences.js";
import { result } from "../state/run.js";
import { chooseGoal, flipParity, played } from "../state/setup.js";
import { Button } from "./controls.jsx";

/** @import { Parity, Puzzle } from "../types" */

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
        <p>{t(atGoal ? "tryAnother" : "pressRun")}</p>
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
        <p class="hint" aria-live="polite" data-testid="hint">
          {hintText()}
        </p>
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
  if (typeof given === "string") return t(`hint.${given}`);
  const direction = t(`direction.${asShown(given.move)}`);
  const left = t(given.optimal ? "hint.exactly" : "hint.atMost", { count: given.moves_left });
  return t(`hint.${mover()}`, { tile: given.tile, direction }) + left;
}

/** @param {{ puzzle: Puzzle }} props */
function Unsolvable({ puzzle }) {
  return (
    <>
      <header>
        <h2 class="warning">{t("unsolvable")}</h2>
        {result.value && (
          <p class="hint" data-testid="expanded" data-value={result.value.expanded}>
            {t("noSearchNeeded")}
          </p>
        )}
      </header>
      <ParityArgument puzzle={puzzle} />
      <div class="group">
        <h3>{t(puzzle.reachableGoals.length ? "otherGoal" : "makeSolvable")}</h3>
        <div class="actions">
          {puzzle.reachableGoals.map((name) => (
            <Button
              key={name}
              icon={Target}
              label={t("useGoal", { name: t(`goal.${name}`) })}
              onClick={() => chooseGoal(name)}
            />
          ))}
          <Button icon={ArrowLeftRight} label={t("swapTwo")} onClick={flipParity} />
        </div>
      </div>
    </>
  );
}

/** @param {{ puzzle: Puzzle }} props */
function ParityArgument({ puzzle: { boardParity, goalParity, solvable } }) {
  const evenWidth = boardParity.blank_row !== null;
  return (
    <div class="group">
      <table class="parity">
        <thead>
          <tr>
            <td />
            <th scope="col">{t("inversions")}</th>
            {evenWidth && <th scope="col">{t("blankRow")}</th>}
            <th scope="col">{t(evenWidth ? "sum" : "parity")}</th>
          </tr>
        </thead>
        <tbody>
          <ParityRow label={t("start")} parity={boardParity} />
          <ParityRow label={t("goal")} parity={goalParity} />
        </tbody>
      </table>
      <p class="note">
        {t("inversionIs")}
        {t(evenWidth ? "invariant.even" : "invariant.odd")}
        {t(solvable ? "paritiesAgree" : "paritiesDiffer")}
      </p>
    </div>
  );
}

/** @param {{ label: string, parity: Parity }} props */
function ParityRow({ label, parity: { inversions, blank_row, odd } }) {
  return (
    <tr>
      <th scope="row">{label}</th>
      <td>{inversions}</td>
      {blank_row !== null && <td>{blank_row}</td>}
      <td>
        {blank_row !== null && `${inversions + blank_row} · `}
        <strong>{t(odd ? "odd" : "even")}</strong>
      </td>
    </tr>
  );
}
