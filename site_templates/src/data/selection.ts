/** The cells in hand: a rectangle from the active cell to a far corner. Row -1 is the header. */

export interface Place {
  row: number;
  column: number;
}

export interface Selection {
  active: Place;
  corner: Place;
}

export const only = (place: Place): Selection => ({ active: place, corner: place });

export const clamp = (value: number, low: number, high: number) => Math.max(low, Math.min(high, value));

/** The nearest place in the grid, which has one spare row below the table. */
export const inside = ({ row, column }: Place, rows: number, columns: number): Place => ({
  row: clamp(row, -1, rows),
  column: clamp(column, 0, columns - 1),
});

export const boundsOf = ({ active, corner }: Selection) => ({
  top: Math.min(active.row, corner.row),
  bottom: Math.max(active.row, corner.row),
  left: Math.min(active.column, corner.column),
  right: Math.max(active.column, corner.column),
});

/** The selected rows that the table really has. */
export function rowsIn(selection: Selection, rows: number): { row: number; count: number } {
  const { top, bottom } = boundsOf(selection);
  const row = Math.max(top, 0);
  return { row, count: Math.max(0, Math.min(bottom + 1, rows) - row) };
}

export const range = (start: number, end: number): number[] =>
  Array.from({ length: Math.max(0, end - start) }, (_, index) => start + index);

/** Where a key leads, as in a spreadsheet; it may be outside the grid. */
export function moved(event: KeyboardEvent, from: Place, rows: number, page: number): Place | undefined {
  const { row, column } = from;
  const far = event.ctrlKey || event.metaKey;
  const step = event.shiftKey ? -1 : 1;
  const places: Record<string, [row: number, column: number]> = {
    ArrowUp: [far ? 0 : row - 1, column],
    ArrowDown: [far ? rows - 1 : row + 1, column],
    ArrowLeft: [row, far ? 0 : column - 1],
    ArrowRight: [row, far ? Infinity : column + 1],
    PageUp: [Math.max(0, row - page), column],
    PageDown: [row + page, column],
    Home: [far ? 0 : row, 0],
    End: [far ? rows - 1 : row, Infinity],
    Enter: [row + step, column],
    Tab: [row, column + step],
  };
  const place = places[event.key];
  return place && { row: place[0], column: place[1] };
}
