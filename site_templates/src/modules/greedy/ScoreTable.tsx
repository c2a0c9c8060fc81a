import { bits, t } from "../../state/language";
import { select } from "../../state/store";
import type { Chart, ChartRow } from "./chart";

/** The scene in two dimensions. While the scene is shown it is `unseen`, and is its text alternative. */
export function ScoreTable({ chart, unseen }: { chart: Chart; unseen: boolean }) {
  return (
    <div class={unseen ? "score-table unseen" : "score-table"}>
      <table aria-label={chart.score}>
        <thead>
          <tr>
            <td />
            {chart.rows.map((row) => (
              <th key={row.node} scope="col">
                {unseen ? `${row.title}, ${row.note}` : <NodeLabel row={row} />}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {chart.attributes.map(({ name, title }, lane) => (
            <tr key={name} data-attribute={name} class={lane === chart.followed ? "followed" : ""}>
              <th scope="row">{title}</th>
              {chart.rows.map((row) => (
                <Cell key={row.node} {...{ row, lane }} highest={chart.highest} />
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}

function Cell({ row, lane, highest }: { row: ChartRow; lane: number; highest: number }) {
  const cell = row.cells[lane];
  if (typeof cell !== "number") return <td class="aside">{cell ? t("greedy.used") : "–"}</td>;
  const wins = lane === row.winner;
  return (
    <td
      class={`score ${wins ? "wins" : ""} ${row.ahead ? "ahead" : ""}`}
      style={{ "--share": cell / highest }}
    >
      {bits(cell)}
      {wins && (
        <span role="img" aria-label={t("greedy.winner")}>
          {" ✓"}
        </span>
      )}
    </td>
  );
}

export function NodeLabel({ row }: { row: ChartRow }) {
  return (
    <button
      type="button"
      class={row.ahead ? "node-label ahead" : "node-label"}
      data-row={row.node}
      aria-current={row.current}
      onClick={() => select(row.node)}
    >
      {row.title}
      <small>{row.note}</small>
    </button>
  );
}
