import type { TableData } from "../engine/protocol";

const split = new WeakMap<TableData, string[][]>();

/** The cells of one column, taken apart when first needed. */
export function cellsOf(table: TableData, column: number): string[] {
  const columns = split.get(table) ?? [];
  split.set(table, columns);
  columns[column] ??= table.rows ? (table.columns[column] ?? "").split("\n") : [];
  return columns[column];
}
