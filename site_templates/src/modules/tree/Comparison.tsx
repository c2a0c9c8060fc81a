import type { Summary } from "../../engine/protocol";
import { withoutForced } from "../../state/experiment";
import { count, percent, t } from "../../state/language";
import { change } from "../../state/store";

/** The tree with the reader's forced splits beside the one that ID3 grows by itself. */
export function Comparison({ yours, own }: { yours: Summary; own: Summary }) {
  return (
    <div class="comparison">
      <table>
        <thead>
          <tr>
            <td />
            {["nodes", "leaves", "depth", "accuracy"].map((figure) => (
              <th key={figure}>{t(`tree.compare.${figure}`)}</th>
            ))}
          </tr>
        </thead>
        <tbody>
          {Object.entries({ yours, own }).map(([whose, { nodes, leaves, depth, training_accuracy }]) => (
            <tr key={whose} data-tree={whose}>
              <th>{t(`tree.compare.${whose}`)}</th>
              <td>{count(nodes)}</td>
              <td>{count(leaves)}</td>
              <td>{count(depth)}</td>
              <td>{percent(training_accuracy)}</td>
            </tr>
          ))}
        </tbody>
      </table>
      <button type="button" onClick={() => change((each) => withoutForced(each, []))}>
        {t("tree.compare.restore")}
      </button>
    </div>
  );
}
