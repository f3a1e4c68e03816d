import { number, t } from "../../i18n/index.js";
import { costName } from "../../search/figure.js";
import { selected } from "../../state/exploration.js";
import { asShown } from "../../state/preferences.js";
import { Swatch } from "./Tree.jsx";

/**
 * @param {object} props
 * @param {import("../../search/recording.js").Recording} props.recording
 * @param {import("../../types").Timeline} props.search
 * @param {number} props.step
 * @param {import("../../search/story.js").Story} props.story
 */
export function ThisStep({ search, recording, step, story }) {
  const { move, f } = recording.nodes;
  const onSolution = !recording.isFinal(step) && search.solution.includes(step);
  return (
    <section class="this-step" data-testid="story">
      <h3>
        {step ? t("stepNumber", { step }) : t("beforeFirstStep")}
        {onSolution && <small>{t("onSolution")}</small>}
      </h3>
      <p>{story.before}</p>
      {story.children.length > 0 && (
        <ul class="children" aria-label={t("children")}>
          {story.children.map(({ node, fate }) => (
            <li key={move[node]}>
              <button type="button" onClick={() => (selected.value = node)}>
                <Swatch state={recording.state(node, step)} text={asShown(move[node])} />
                <b>
                  {costName(search)} = {number(f[node])}
                </b>
                <span>{fate}</span>
              </button>
            </li>
          ))}
        </ul>
      )}
      {story.after && <p>{story.after}</p>}
    </section>
  );
}
