import type { Line } from "../../engine/protocol";
import { Legend } from "../../figures/classes";
import { Formula } from "../../figures/Formula";
import { RowsTable } from "../../figures/RowsTable";
import { NodePath } from "../../figures/tree/NodePath";
import { nodeOf } from "../../figures/tree/shape";
import { pick, t } from "../../state/language";
import { namesOf } from "../../state/names";
import type { View } from "../../state/store";
import { useReply } from "../../state/useReply";
import { Ranking } from "./Ranking";

interface Props {
  view: View;
  node: number;
  /** While the growth is at this node, the line it has reached; what comes later is held back. */
  upTo: Line;
}

/** Everything about one node: its rows, its candidates, and why it split or stopped. */
export function Inspector({ view, node: id, upTo }: Props) {
  const { experiment, tree } = view;
  const node = nodeOf(tree, id);
  const detail = useReply(experiment, "tree.node", { node: id });
  const measured = upTo !== "start" && upTo !== "recurse";
  const decided = measured && upTo !== "gains";
  const verdict = upTo === "done" && detail?.sentences[detail.verdict];
  const [impurity, ...scoring] = detail?.formulas ?? [];
  return (
    <section class="inspector" data-inspector={id} aria-busy={!detail}>
      <h2>
        <NodePath view={view} node={id} />
      </h2>
      <Legend tree={tree} names={namesOf(experiment)} counts={node.counts} />
      {detail && (
        <>
          {impurity && <Formula tex={impurity} />}
          {measured && detail.candidates.length > 0 && (
            <Ranking key={id} {...{ view, node, detail, decided }} />
          )}
          {verdict && <p data-verdict>{pick(verdict)}</p>}
          {decided && scoring.map((tex) => <Formula key={tex} tex={tex} />)}
          {decided &&
            detail.remarks.map((remark) => (
              <p key={remark.en} class="remark">
                {pick(remark)}
              </p>
            ))}
          <h3>{t("tree.rows_here", { rows: detail.rows.length })}</h3>
          <RowsTable
            key={id}
            view={view}
            rows={detail.rows}
            weights={detail.weights}
            lead={decided ? node.attribute : null}
          />
        </>
      )}
    </section>
  );
}
