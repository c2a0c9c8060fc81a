/** Changes to a table's cells. An experiment stores these, and not a copy of the table. */

import type { TableData } from "../engine/protocol";

export type Edit =
  /** Writes a block of cells, given row by row, with its top left corner here. */
  | { kind: "write"; row: number; column: number; cells: string[][] }
  /** Gives every cell of a column that holds one of `from` a new text. */
  | { kind: "replace"; column: number; from: string[]; to: string }
  | { kind: "rename"; column: number; name: string }
  | { kind: "insert_rows"; row: number; count: number }
  | { kind: "delete_rows"; row: number; count: number }
  | { kind: "insert_column"; column: number; name: string }
  | { kind: "delete_column"; column: number };

const MOST_ROWS = 200_000;
const MOST_COLUMNS = 1000;
const MOST_CELLS = 5_000_000;

/** An edit that does not fit its table, or would take it past a limit. */
export class BadEdit extends Error {}

function check(holds: boolean): void {
  if (!holds) throw new BadEdit();
}

const within = (index: number, end: number) => Number.isInteger(index) && index >= 0 && index < end;

/** A cell or a name as the core expects it: on one line, with no space at either end. */
export function tidy(text: string): string {
  check(typeof text === "string");
  return text.replace(/\s*[\n\r]\s*/g, " ").trim();
}

/** The table after some edits. They may come from a link or a file, so each is checked. */
export function applied(table: TableData, edits: readonly Edit[]): TableData {
  const names = [...table.names];
  const columns: (string | string[])[] = [...table.columns];
  let { rows, labels } = table;
  const cellsIn = (column: number): string[] => {
    check(within(column, columns.length));
    const held = columns[column] as string | string[];
    const cells = typeof held !== "string" ? held : rows ? held.split("\n") : [];
    columns[column] = cells;
    return cells;
  };
  const newName = (text: string): string => {
    check(tidy(text) !== "" && !names.includes(tidy(text)));
    return tidy(text);
  };
  const checkSize = (height: number, width: number) =>
    check(height <= MOST_ROWS && width <= MOST_COLUMNS && height * width <= MOST_CELLS);
  const spliceRows = (row: number, removed: number, added: number) => {
    check(within(row, rows + 1) && within(removed, rows - row + 1) && within(added, Infinity));
    checkSize(rows - removed + added, columns.length);
    for (const column of columns.keys()) {
      const cells = cellsIn(column);
      columns[column] = cells.slice(0, row).concat(Array(added).fill(""), cells.slice(row + removed));
    }
    rows += added - removed;
  };

  for (const edit of edits) {
    switch (edit.kind) {
      case "write":
        check(within(edit.row, rows - edit.cells.length + 1));
        for (const [down, line] of edit.cells.entries()) {
          for (const [across, text] of line.entries())
            cellsIn(edit.column + across)[edit.row + down] = tidy(text);
        }
        break;
      case "replace": {
        const [from, to] = [new Set(edit.from), tidy(edit.to)];
        columns[edit.column] = cellsIn(edit.column).map((cell) => (from.has(cell) ? to : cell));
        break;
      }
      case "rename": {
        check(within(edit.column, names.length));
        const [old, name] = [names[edit.column] as string, newName(edit.name)];
        names[edit.column] = name;
        // The values keep their translations, which go by the column's name.
        const kept = Object.entries(labels.values).filter(([column]) => column !== name);
        labels = {
          ...labels,
          values: Object.fromEntries(kept.map(([column, of]) => [column === old ? name : column, of])),
        };
        break;
      }
      case "insert_rows":
        spliceRows(edit.row, 0, edit.count);
        break;
      case "delete_rows":
        spliceRows(edit.row, edit.count, 0);
        break;
      case "insert_column":
        check(within(edit.column, names.length + 1));
        checkSize(rows, names.length + 1);
        names.splice(edit.column, 0, newName(edit.name));
        columns.splice(edit.column, 0, Array(rows).fill(""));
        break;
      case "delete_column":
        check(within(edit.column, names.length) && names.length > 1);
        names.splice(edit.column, 1);
        columns.splice(edit.column, 1);
        break;
      default:
        check(false);
    }
  }
  return {
    ...table,
    names,
    rows,
    labels,
    columns: columns.map((held) => (typeof held === "string" ? held : held.join("\n"))),
  };
}
