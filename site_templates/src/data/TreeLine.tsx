import { explain } from "../state/alerts";
import type { Experiment } from "../state/experiment";
import { percent, t } from "../state/language";
import { namesOf } from "../state/names";
import { problem, view } from "../state/store";

/** The tree that the table now gives, in one line, or why it gives none. */
export function TreeLine({ experiment }: { experiment: Experiment }) {
  const [shown, failed] = [view.value, problem.value];
  const busy = (failed ?? shown)?.experiment !== experiment;
  const root = shown?.tree.nodes[0]?.attribute;
  const figure = (name: string, value: string) => (
    <span>
      {t(`data.tree.${name}`)}{" "}
      <b key={value} data-figure={name}>
        {value}
      </b>
    </span>
  );
  return (
    <p class="tree-line" role="status" aria-busy={busy}>
      {failed ? (
        <span class="problem">{explain(failed.error)}</span>
      ) : (
        shown && (
          <>
            {figure("root", root ? namesOf(shown.experiment).column(root) : t("data.tree.leaf"))}
            {figure("nodes", String(shown.tree.summary.nodes))}
            {figure("depth", String(shown.tree.summary.depth))}
            {figure("accuracy", percent(shown.tree.summary.training_accuracy))}
          </>
        )
      )}
    </p>
  );
}
