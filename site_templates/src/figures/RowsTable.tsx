import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { cellsOf } from "../state/cells";
import { tableOf } from "../state/experiment";
import { count, t } from "../state/language";
import { namesOf } from "../state/names";
import type { View } from "../state/store";
import { useReply } from "../state/useReply";
import { Swatch } from "./classes";
import { classOf } from "./rowClasses";

const ROW_HEIGHT = 26;
const ROWS_DRAWN = 24;

interface Props {
  view: View;
  /** Indices into the table's cells. */
  rows: number[];
  /** How much of each row is here, if some were shared out. */
  weights?: number[] | null;
  /** A column to put next to the class, and emphasise. */
  lead?: string | null;
  /** Stands before each row's number. */
  mark?: (row: number) => ComponentChildren;
}

/** Some of the table's rows, class first. Only those in sight are drawn. */
export function RowsTable({ view: { experiment, tree }, rows, weights, lead, mark }: Props) {
  const [scrolled, setScrolled] = useState(0);
  const table = tableOf(experiment).data;
  const names = namesOf(experiment);
  const classes = useReply(experiment, "table.classes", {});
  const others = tree.attributes.map(({ name }) => name).filter((name) => name !== lead);
  const columns = [tree.target, ...(lead ? [lead] : []), ...others].map((name) => ({
    name,
    cells: cellsOf(table, table.names.indexOf(name)),
  }));
  const first = Math.max(0, Math.min(Math.floor(scrolled / ROW_HEIGHT) - 6, rows.length - ROWS_DRAWN));
  const drawn = rows.slice(first, first + ROWS_DRAWN);
  return (
    <section
      class="rows-table"
      aria-label={t("figure.rows")}
      // biome-ignore lint/a11y/noNoninteractiveTabindex: a region that scrolls must be reachable by keyboard
      tabIndex={0}
      onScroll={(event) => setScrolled(event.currentTarget.scrollTop)}
    >
      <table>
        <thead>
          <tr>
            <th>{t("figure.row_number")}</th>
            {weights && <th>{t("figure.weight")}</th>}
            {columns.map(({ name }) => (
              <th key={name} class={name === lead ? "lead" : undefined}>
                {names.column(name)}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          <tr style={{ height: `${first * ROW_HEIGHT}px` }} />
          {drawn.map((row, place) => (
            <tr key={row} data-row={row} style={{ height: `${ROW_HEIGHT}px` }}>
              <td class="aside">
                {mark?.(row)}
                {row + 1}
              </td>
              {weights && <td data-weight>{count(weights[first + place] ?? 1)}</td>}
              {columns.map(({ name, cells }) => {
                const cell = cells[row] ?? "";
                const index = classes && name === tree.target ? classOf(classes, row) : null;
                return (
                  <td key={name} class={name === lead ? "lead" : undefined}>
                    {index !== null && <Swatch index={index} />}
                    {names.value(name, cell)}
                  </td>
                );
              })}
            </tr>
          ))}
          <tr style={{ height: `${(rows.length - first - drawn.length) * ROW_HEIGHT}px` }} />
        </tbody>
      </table>
    </section>
  );
}
