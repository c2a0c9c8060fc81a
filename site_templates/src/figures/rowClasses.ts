/** The class of each row of the table, as the core has read it. */

export interface RowClasses {
  names: string[];
  /** A character a row. */
  rows: string;
  /** The rows of each class, and last those that are left out. */
  counts: number[];
}

declare module "../engine/protocol" {
  interface Methods {
    "table.classes": [NoArgs, RowClasses];
  }
}

const FIRST_CLASS = "0".charCodeAt(0);

/** A row's place in the class order, or null if the row is left out. */
export function classOf({ names, rows }: RowClasses, row: number): number | null {
  const index = rows.charCodeAt(row) - FIRST_CLASS;
  return index < names.length ? index : null;
}
