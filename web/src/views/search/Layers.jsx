import { useLayoutEffect, useRef } from "preact/hooks";
import { number, t } from "../../i18n/index.js";
import { layerName } from "../../search/figure.js";
import { steps } from "../../state/exploration.js";
import { centreCurrent } from "../StepList.jsx";

/** Each f layer or threshold, with its counts. @param {{ search: import("../../types").Timeline, step: number }} props */
export function Layers({ search, step }) {
  const { layers, family } = search;
  const current = layers.findLast((layer) => layer.step <= step);
  const list = useRef(/** @type {HTMLOListElement | null} */ (null));
  useLayoutEffect(() => centreCurrent(list.current), [current?.level]);
  if (!layers.length) return null;
  return (
    <section class="layers" data-testid="layers">
      <h3>
        {t(family === "deepening" ? "iterations" : "layers")} <small>{t("nodesExpanded")}</small>
      </h3>
      <ol ref={list}>
        {layers.map((layer) => (
          <li key={layer.level} aria-current={layer === current ? "step" : undefined}>
            <button
              type="button"
              title={t("about.layer", { ...layer })}
              onClick={() => steps.goTo(layer.step)}
            >
              <span>{layerName(search, layer.level)}</span> <b>{number(layer.expanded)}</b>
            </button>
          </li>
        ))}
      </ol>
    </section>
  );
}
