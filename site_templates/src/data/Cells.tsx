/** The header and the rows that are in sight. */

import type { ColumnSettings } from "../engine/protocol";
import { Swatch } from "../figures/classes";
import { classOf, type RowClasses } from "../figures/rowClasses";
import { cellsOf } from "../state/cells";
import { type Experiment, tableOf } from "../state/experiment";
import { t } from "../state/language";
import { columnAt } from "./changes";
import { boxOf, HEADER, ROW } from "./geometry";
import { boundsOf, type Selection } from "./selection";
import { shownAt } from "./typing";

interface Props {
  experiment: Experiment;
  edges: number[];
  rows: number[];
  columns: number[];
  selection: Selection;
  classes?: RowClasses;
  /** The cells that count as missing, by column. */
  missing: Map<string, Set<string>>;
}

function roleOf({ name, use, identifier, kind, bins }: ColumnSettings, target: string): string {
  if (name === target) return "target";
  if (!use) return identifier ? "identifier" : "unused";
  return kind === "numeric" && bins ? "binned" : kind;
}

export function Cells({ experiment, edges, rows, columns, selection, classes, missing }: Props) {
  const table = tableOf(experiment).data;
  const { top, bottom, left, right } = boundsOf(selection);
  const drawn = columns.map((column) => {
    const settings = columnAt(experiment, column);
    const { left, width } = boxOf(edges, { row: 0, column });
    const shared = {
      "aria-colindex": column + 2,
      "data-column": column,
      "data-role": roleOf(settings, experiment.setup.settings.target),
      style: `left:${left}px;width:${width}px`,
    };
    return { column, shared, absent: missing.get(settings.name) };
  });
  const gutter = `width:${edges[0]}px`;
  return (
    <table
      aria-label={t("figure.rows")}
      aria-rowcount={table.rows + 2}
      aria-colcount={table.names.length + 1}
    >
      <thead>
        <tr data-row={-1} aria-rowindex={1} style={`height:${HEADER}px`}>
          <th class="gutter" style={gutter}>
            {t("figure.row_number")}
          </th>
          {drawn.map(({ column, shared }) => {
            const name = shownAt(experiment, -1, column);
            return (
              <th
                key={column}
                {...shared}
                title={name}
                class={column === selection.active.column ? "chosen" : ""}
              >
                <b>{name}</b>
                <small>{t(`data.role.${shared["data-role"]}`)}</small>
              </th>
            );
          })}
        </tr>
      </thead>
      <tbody>
        {rows.map((row) => {
          const spare = row === table.rows;
          // A row that has yet to be filled in is not marked as faulty.
          const blank = table.names.every((_, column) => !cellsOf(table, column)[row]);
          const label = classes && !spare ? classOf(classes, row) : null;
          const leftOut = !blank && label === null && !!classes?.names.length;
          return (
            <tr
              key={row % rows.length} // Rows are reused, which is quicker than making new ones.
              data-row={row}
              aria-rowindex={row + 2}
              class={leftOut ? "left-out" : ""}
              style={`top:${HEADER + row * ROW}px;height:${ROW}px;line-height:${ROW - 1}px`}
            >
              <th class="gutter" style={gutter} title={leftOut ? t("data.row_left_out") : undefined}>
                {spare ? "+" : row + 1}
              </th>
              {drawn.map(({ column, shared, absent }) => {
                const [cell, text] = [cellsOf(table, column)[row], shownAt(experiment, row, column)];
                const isMissing = !blank && (!cell || absent?.has(cell));
                const chosen = row >= top && row <= bottom && column >= left && column <= right;
                return (
                  <td
                    key={column}
                    {...shared}
                    class={`${isMissing ? "missing" : ""} ${chosen ? "chosen" : ""}`}
                    title={isMissing ? t("figure.missing") : text}
                  >
                    {shared["data-role"] === "target" && label !== null && <Swatch index={label} />}
                    {spare && !column ? <i>{t("data.spare_row")}</i> : text}
                  </td>
                );
              })}
            </tr>
          );
        })}
      </tbody>
    </table>
  );
}
