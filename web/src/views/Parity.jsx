// Why a board can or cannot be solved, and what to do about one that cannot.

import { ArrowLeftRight, Telescope, Target } from "lucide-preact";
import { t } from "../i18n/index.js";
import { canExhaust } from "../state/exhaustion.js";
import { searchAnyway } from "../state/navigation.js";
import { result } from "../state/run.js";
import { chooseGoal, flipParity } from "../state/setup.js";
import { view } from "../state/view.js";
import { Button } from "./controls.jsx";

/** @import { Parity, Puzzle } from "../types" */

/** @param {{ puzzle: Puzzle }} props */
export function Unsolvable({ puzzle }) {
  return (
    <>
      <header>
        <h2 class="warning">{t("unsolvable")}</h2>
        {result.value && view.value === "solve" && (
          <p class="hint" data-testid="expanded" data-value={result.value.expanded}>
            {t("noSearchNeeded")}
          </p>
        )}
      </header>
      <ParityArgument puzzle={puzzle} />
      {canExhaust(puzzle) && view.value === "solve" && (
        <div class="actions">
          <Button icon={Telescope} label={t("searchAnyway")} onClick={searchAnyway} />
        </div>
      )}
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
export function ParityArgument({ puzzle: { boardParity, goalParity, solvable } }) {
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
