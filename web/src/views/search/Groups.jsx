// The parts of an h that is read from tables: patterns of tiles, or moves in one direction.

import { t } from "../../i18n/index.js";

/** @import { Group } from "../../types" */

const COLOURS = 4;

/** A pattern is known by a letter as well as by a colour. @param {number} index */
export const patternMark = (index) => ({
  letter: String.fromCharCode(65 + index),
  kind: `pattern-${index % COLOURS}`,
});

const ARROWS = { rows: "↕", columns: "↔" };

/** @param {{ group: Group, index: number }} props */
function Mark({ group, index }) {
  if (group.kind !== "pattern") return <b class="mark">{ARROWS[group.kind]}</b>;
  const { letter, kind } = patternMark(index);
  return <b class={`mark ${kind}`}>{letter}</b>;
}

/** @param {Group} group */
const describe = ({ kind, tiles, moves }) =>
  t(`why.${kind}`, {
    count: tiles.length,
    tiles: tiles.join(", "),
    moves: t("moves", { count: moves }),
  });

/** Each group's share in a word, or with `inFull` in a sentence. @param {{ groups: Group[], inFull?: boolean }} props */
export function Groups({ groups, inFull = false }) {
  if (!groups.length) return null;
  return (
    <ol class={`groups ${inFull ? "in-full" : ""}`} data-testid="groups">
      {groups.map((group, index) => (
        <li key={index} title={inFull ? undefined : describe(group)}>
          <Mark group={group} index={index} /> {inFull ? describe(group) : group.moves}
        </li>
      ))}
    </ol>
  );
}
