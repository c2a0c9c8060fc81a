import type { Outline, Summary } from "../../engine/protocol";
import { algorithmName } from "../../figures/scoring";
import { SummaryTable } from "../../figures/tree/SummaryTable";
import { withoutForced } from "../../state/experiment";
import { t } from "../../state/language";
import { change } from "../../state/store";

/** The tree with the reader's forced splits beside the one that the algorithm grows by itself. */
export function Comparison({ tree, own }: { tree: Outline; own: Summary }) {
  const algorithm = algorithmName(tree.options);
  const trees = Object.entries({ yours: tree.summary, own }).map(([id, summary]) => ({
    id,
    title: t(`tree.compare.${id}`, { algorithm }),
    summary,
  }));
  return (
    <div class="comparison">
      <SummaryTable trees={trees} />
      <button type="button" onClick={() => change((each) => withoutForced(each, []))}>
        {t("tree.compare.restore", { algorithm })}
      </button>
    </div>
  );
}
