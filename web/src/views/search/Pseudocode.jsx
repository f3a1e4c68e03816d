import { t } from "../../i18n/index.js";
import { isFractional, levelName } from "../../search/figure.js";

/** @typedef {[text: string, indent: number, ...litBy: string[]]} Line */

/** @type {Line[]} */
const CHILDREN = [
  ["children", 1, "expand"],
  ["new", 2, "new"],
  ["cheaper", 2, "cheaper", "reopened"],
  ["duplicate", 2, "duplicate"],
];

/** @type {Record<import("../../types").Family, Line[]>} */
const PROGRAMS = {
  "best-first": [
    ["begin", 0, "begin"],
    ["repeat", 0],
    ["take", 1, "take"],
    ["goal", 1, "goal"],
    ...CHILDREN,
  ],
  bidirectional: [
    ["beginBoth", 0, "begin"],
    ["repeat", 0],
    ["proved", 1, "goal"],
    ["takeEither", 1, "take"],
    ...CHILDREN,
    ["meet", 2, "meet"],
  ],
  "depth-first": [
    ["beginStack", 0, "begin"],
    ["repeat", 0],
    ["pop", 1, "back"],
    ["produce", 1, "take"],
    ["seen", 1, "duplicate"],
    ["elseGoal", 1, "goal"],
    ["push", 1, "expand"],
  ],
  deepening: [
    ["beginThreshold", 0, "begin"],
    ["repeat", 0],
    ["pop", 1, "back"],
    ["restart", 1, "restart"],
    ["produce", 1, "take"],
    ["over", 1, "cut"],
    ["elseGoal", 1, "goal"],
    ["push", 1, "expand"],
  ],
};

/** The algorithms that differ from the rest of their family. @type {Record<string, Line[]>} */
const VARIANTS = {
  greedy: PROGRAMS["best-first"].filter(([name]) => name !== "cheaper"),
  iddfs: [
    ["beginThreshold.iddfs", 0, "begin"],
    ["repeat", 0],
    ["pop", 1, "back"],
    ["restart.iddfs", 1, "restart"],
    ["produce", 1, "take"],
    ["goal", 1, "goal"],
    ["atLimit", 1, "cut"],
    ["push", 1, "expand"],
  ],
};

/** @param {{ search: import("../../types").Timeline, ran: Set<string> }} props */
export function Pseudocode({ search, ran }) {
  const { algorithm, family, weight } = search;
  const lines = VARIANTS[algorithm] ?? PROGRAMS[family];
  const formula = algorithm === "greedy" ? "h" : `f = g + ${weight === 1 ? "" : weight}h`;
  const rank = ["astar", "greedy"].includes(algorithm) ? formula : levelName(search);
  const rounded = isFractional(search) ? t("code.rounded") : "";
  return (
    <ol class="pseudocode" aria-label={t("pseudocode")} data-testid="pseudocode">
      {lines.map(([name, indent, ...litBy]) => (
        <li
          key={name}
          style={{ "--indent": indent }}
          aria-current={litBy.some((part) => ran.has(part)) || undefined}
        >
          {t(`code.${name}`, { rank, rounded })}
        </li>
      ))}
    </ol>
  );
}
