import "./pair.css";
import type { Summary } from "../../engine/protocol";
import { count, percent, t } from "../../state/language";

export interface Summarised {
  id: string;
  title: string;
  summary: Summary;
}

/** The size and training accuracy of some trees, a row each. */
export function SummaryTable({ trees }: { trees: Summarised[] }) {
  return (
    <table class="summary-table">
      <thead>
        <tr>
          <td />
          {["nodes", "leaves", "depth", "accuracy"].map((figure) => (
            <th key={figure}>{t(`tree.compare.${figure}`)}</th>
          ))}
        </tr>
      </thead>
      <tbody>
        {trees.map(({ id, title, summary: { nodes, leaves, depth, training_accuracy } }) => (
          <tr key={id} data-tree={id}>
            <th>{title}</th>
            <td>{count(nodes)}</td>
            <td>{count(leaves)}</td>
            <td>{count(depth)}</td>
            <td>{percent(training_accuracy)}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
