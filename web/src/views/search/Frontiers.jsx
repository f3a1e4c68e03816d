// What the search will take next: one queue, two, or a stack.

import { useEffect, useState } from "preact/hooks";
import { number, t } from "../../i18n/index.js";
import { levelName } from "../../search/figure.js";
import { MOST_LISTED } from "../../search/recording.js";
import { selected } from "../../state/exploration.js";
import { asShown } from "../../state/preferences.js";
import { Thumbnail } from "../Board.jsx";

/** @import { Figure } from "../../search/figure.js" */

/** @typedef {{ figure: Figure, step: number, most: number }} ListProps */

const TILES_LISTED = 480; // Larger boards get a shorter list, so that a step stays quick.
const ENTRY_HEIGHT = 90; // About this many pixels of the window go to each entry in view.
const MS_TO_SETTLE = 200;

/** @param {{ figure: Figure, step: number }} props */
export function Frontiers({ figure, step }) {
  // While steps fly past, nobody scrolls, so only the entries in view are drawn.
  const [settled, settle] = useState(step);
  useEffect(() => {
    const timer = setTimeout(() => settle(step), MS_TO_SETTLE);
    return () => clearTimeout(timer);
  }, [step]);

  const { rows, columns, orders } = figure.recording;
  const room = settled === step ? TILES_LISTED / (rows * columns) : innerHeight / ENTRY_HEIGHT;
  const most = Math.max(6, Math.min(MOST_LISTED, Math.ceil(room / (orders.length || 1))));
  if (!orders.length) return <Stack figure={figure} step={step} most={most} />;
  return (
    <>
      {orders.map((_, side) => (
        <Queue key={side} figure={figure} step={step} most={most} side={side} />
      ))}
    </>
  );
}

/** Nodes of equal priority stand under one heading. @param {ListProps & { side: number }} props */
function Queue({ figure, step, most, side }) {
  const { recording, search } = figure;
  const { level } = recording.nodes;
  const front = recording.waiting(step, side, most);
  const alone = recording.orders.length === 1;
  const { frontier } = recording.counters(step);
  const ties = [...new Set(front.map((node) => level[node]))];
  const goesOn = alone ? frontier > front.length : front.length === most;
  return (
    <section class="frontier" data-testid="frontier-list">
      <h3 title={t("about.frontierList")}>
        {t(alone ? "counter.frontier" : `side.${side}`)} <small>{t("nextFirst")}</small>
      </h3>
      <div class="entries">
        {ties.map((priority) => (
          <ol key={priority} class="tie">
            <li class="rank">
              {levelName(search)} = {number(priority)}
            </li>
            {front
              .filter((node) => level[node] === priority)
              .map((node) => (
                <Entry
                  key={node}
                  figure={figure}
                  node={node}
                  step={step}
                  note={t("sinceStep", { step: recording.nodes.born[node] ?? "?" })}
                />
              ))}
          </ol>
        ))}
        {goesOn && (
          <p class="note">{alone ? t("andMore", { count: frontier - front.length }) : "…"}</p>
        )}
      </div>
    </section>
  );
}

/** The node to take next, over the path that leads to it. @param {ListProps} props */
function Stack({ figure, step, most }) {
  const { recording } = figure;
  const final = recording.isFinal(step);
  const [top, ...below] = recording
    .path(final ? recording.takenAt(step) : recording.upcoming(step))
    .reverse();
  const shown = below.slice(0, most);
  const more = recording.counters(step).frontier - shown.length;
  /** @param {number} child The one on the path. */
  function untried(child) {
    const moves = [...recording.nodes.later[child]].map(asShown).join(" ");
    return moves ? t("untried", { moves }) : t("allTried");
  }
  return (
    <section class="frontier" data-testid="frontier-list">
      <h3 title={t("about.stack")}>
        {t("stack")} <small>{t("topFirst")}</small>
      </h3>
      <div class="entries">
        <ol class="tie">
          <li class="rank">{t(final ? "state.current" : "nextUp")}</li>
          <Entry figure={figure} node={top} step={step} note="" />
        </ol>
        {shown.length > 0 && (
          <ol class="tie">
            <li class="rank">{t("pathBack")}</li>
            {shown.map((node, index) => (
              <Entry
                key={node}
                figure={figure}
                node={node}
                step={step}
                note={untried(index ? shown[index - 1] : top)}
              />
            ))}
          </ol>
        )}
        {more > 0 && <p class="note">{t("andMore", { count: more })}</p>}
      </div>
    </section>
  );
}

/** @param {{ figure: Figure, node: number, step: number, note: string }} props */
function Entry({ figure: { recording, search }, node, step, note }) {
  const { g, h, side, born } = recording.nodes;
  const board = recording.board(node);
  const order = recording.expansionNumber(node, step);
  return (
    <li>
      <button
        type="button"
        data-state={recording.state(node, step)}
        data-board={board}
        aria-pressed={selected.value === node}
        aria-description={t("boardIs", { board })}
        onClick={() => (selected.value = node)}
      >
        <span class="picture">
          <Thumbnail board={board} goal={side[node] ? search.board : search.goal} />
        </span>
        <span>
          {order && <b>#{order} </b>}
          <span>g {number(g[node])}</span> {search.heuristic && <span>h {number(h[node])}</span>}
          <small>
            {born[node] === step && recording.orders.length > 0 && step > 0 ? (
              <b>{t("justAdded")}</b>
            ) : (
              note
            )}
          </small>
        </span>
      </button>
    </li>
  );
}
