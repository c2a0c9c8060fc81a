import type { Summary } from "../../engine/protocol";
import { SummaryTable } from "../../figures/tree/SummaryTable";
import { withoutForced } from "../../state/experiment";
import { t } from "../../state/language";
import { change } from "../../state/store";

/** The tree with the reader's forced splits beside the one that ID3 grows by itself. */
export function Comparison({ yours, own }: { yours: Summary; own: Summary }) {
  const trees = Object.entries({ yours, own }).map(([id, summary]) => ({
    id,
    title: t(`tree.compare.${id}`),
    summary,
  }));
  return (
    <div class="comparison">
      <SummaryTable trees={trees} />
      <button type="button" onClick={() => change((each) => withoutForced(each, []))}>
        {t("tree.compare.restore")}
      </button>
    </div>
  );
}
