import "./pair.css";
import type { ComponentChildren } from "preact";
import type { Summary } from "../../engine/protocol";
import { count, percent, t } from "../../state/language";

export interface Summarised {
  id: string;
  title: string;
  summary: Summary;
}

/** A further column, with a cell for each tree. */
export interface Column {
  title: string;
  cells: ComponentChildren[];
}

/** The size and training accuracy of some trees, a row each. */
export function SummaryTable({ trees, more = [] }: { trees: Summarised[]; more?: Column[] }) {
  return (
    <table class="summary-table">
      <thead>
        <tr>
          <td />
          {["nodes", "leaves", "depth", "accuracy"].map((figure) => (
            <th key={figure}>{t(`tree.compare.${figure}`)}</th>
          ))}
          {more.map(({ title }) => (
            <th key={title}>{title}</th>
          ))}
        </tr>
      </thead>
      <tbody>
        {trees.map(({ id, title, summary: { nodes, leaves, depth, training_accuracy } }, index) => (
          <tr key={id} data-tree={id}>
            <th>{title}</th>
            <td>{count(nodes)}</td>
            <td>{count(leaves)}</td>
            <td>{count(depth)}</td>
            <td>{percent(training_accuracy)}</td>
            {more.map(({ title, cells }) => (
              <td key={title}>{cells[index]}</td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
