// The node that the user picked: the way to it, and its moments in the search.

import { X } from "lucide-preact";
import { t } from "../../i18n/index.js";
import { fateOf } from "../../search/story.js";
import { revisit, selected } from "../../state/exploration.js";
import { asShown } from "../../state/preferences.js";
import { Button } from "../controls.jsx";
import { Swatch } from "./Tree.jsx";

const MOST_MOVES_SHOWN = 200;

/** @param {{ figure: import("../../search/figure.js").Figure, node: number, step: number }} props */
export function NodeDetails({ figure: { recording, search }, node, step }) {
  const { g, move, side, born, taken, replaced, parent, fate } = recording.nodes;
  const state = recording.state(node, step);
  const letters = recording
    .path(node)
    .slice(-MOST_MOVES_SHOWN)
    .map((at) => move[at])
    .filter(Boolean);
  const moves = (letters.length < g[node] ? "… " : "") + letters.map(asShown).join(" ");

  /** @type {(name: string, to: number | null) => import("preact").ComponentChild} */
  const jump = (name, to) =>
    to !== null && <Button label={t(name, { step: to })} onClick={() => revisit(to)} />;

  return (
    <section class="this-step picked" data-testid="picked">
      <h3>
        <Swatch state={state} />
        {t("picked", { state: t(`state.${state}`) })}
        <Button
          kind="quiet icon-only"
          icon={X}
          label={t("close")}
          onClick={() => (selected.value = null)}
        />
      </h3>
      <p class="path">
        {g[node] ? t(`pathFrom.${side[node]}`, { moves }) : t(`isRoot.${side[node]}`)}
      </p>
      {parent[node] !== null && fate[node] !== "new" && (
        <p>{t("whenGenerated", { fate: fateOf(search, recording, node) })}</p>
      )}
      <div class="actions">
        {jump("goTo.generated", born[node])}
        {jump(recording.isFinal(taken[node] ?? 0) ? "goTo.taken" : "goTo.expanded", taken[node])}
        {jump("goTo.replaced", replaced[node])}
      </div>
      {taken[node] === null && state !== "duplicate" && state !== "cut" && (
        <p class="note">
          {t(recording.isFinal(recording.last) ? "neverExpanded" : "notExpandedBy", {
            step: recording.last,
          })}
        </p>
      )}
    </section>
  );
}
