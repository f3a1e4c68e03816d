import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { t } from "../i18n/index.js";
import { frames } from "../state/playback.js";

/**
 * An item for each step, scrolled to the current one. A very long solution is shown a page at a
 * time, with a way to the pages on either side.
 * @param {object} props
 * @param {string} props.kind
 * @param {string} props.label
 * @param {number} props.first
 * @param {number} props.last
 * @param {number} props.most Items on a page.
 * @param {(step: number) => import("preact").ComponentChild} props.children
 */
export function StepList({ kind, label, first, last, most, children: draw }) {
  const at = frames.step.value;
  const from = first + most * Math.floor(Math.max(0, at - first) / most);
  const to = Math.min(last, from + most - 1);
  const items = useMemo(
    () => Array.from({ length: to - from + 1 }, (_, index) => draw(from + index)),
    [from, to, draw],
  );

  const list = useRef(/** @type {HTMLOListElement | null} */ (null));
  useLayoutEffect(() => centreCurrent(list.current), [at]);

  return (
    <ol class={kind} aria-label={label} ref={list}>
      {from > first && <Turn label={t("earlier")} to={from - 1} />}
      {items.map((item, index) => (
        <li key={index} aria-current={from + index === at ? "step" : undefined}>
          {item}
        </li>
      ))}
      {to < last && <Turn label={t("later")} to={to + 1} />}
    </ol>
  );
}

/** @param {{ label: string, to: number }} props */
function Turn({ label, to }) {
  return (
    <li class="turn">
      <button type="button" onClick={() => frames.goTo(to)}>
        {label}
      </button>
    </li>
  );
}

/** Scrolls the list alone: `scrollIntoView` would move the page too. @param {HTMLElement | null} list */
export function centreCurrent(list) {
  const item = list?.querySelector("[aria-current]");
  if (!list || !(item instanceof HTMLElement)) return;
  list.scrollTo({
    left: item.offsetLeft + (item.offsetWidth - list.clientWidth) / 2,
    top: item.offsetTop + (item.offsetHeight - list.clientHeight) / 2,
  });
}
