import { t } from "../../state/language";
import { namesOf } from "../../state/names";
import { select, type View } from "../../state/store";
import { edgesTo } from "./shape";

const MOST_STEPS = 5;

/** The conditions that lead to a node. Pressing one selects the node that it leads to. */
export function NodePath({ view: { experiment, tree }, node }: { view: View; node: number }) {
  const names = namesOf(experiment);
  const edges = edgesTo(tree, node);
  const steps = edges.map(([parent, child]) => ({
    id: child.id,
    text: names.condition(parent, child.branch ?? ""),
  }));
  const skipped = steps.at(-MOST_STEPS - 1);
  const shown = [
    { id: 0, text: t("figure.root") },
    ...(skipped ? [{ id: skipped.id, text: "…" }] : []),
    ...steps.slice(-MOST_STEPS),
  ];
  return (
    <span class="node-path">
      {shown.map(({ id, text }) =>
        id === node ? (
          <span key={id}>{text}</span>
        ) : (
          <button type="button" key={id} class="link" onClick={() => select(id)}>
            {text}
          </button>
        ),
      )}
    </span>
  );
}
