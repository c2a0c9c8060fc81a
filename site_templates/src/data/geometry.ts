/** Where the grid's cells lie, in pixels. */

import type { TableData } from "../engine/protocol";
import type { Names } from "../state/names";
import { clamp, type Place } from "./selection";

export const ROW = 30;
export const HEADER = 48;

const SAMPLE_LENGTH = 300;
const [NARROWEST, WIDEST] = [72, 260];

/** A generous guess at a text's width: measuring a thousand columns would be slow. */
const widthOf = (text: string) => 8 * text.length + 7 * (text.match(/[^ -\u024f]/g)?.length ?? 0);

/** The left edge of each column and the right edge of the last. The row numbers come before the first. */
export function edgesOf(table: TableData, names: Names, room: number): number[] {
  const gutter = 22 + 9 * Math.max(2, String(table.rows).length);
  const widths = table.names.map((name, index) => {
    const sample = (table.columns[index] ?? "").slice(0, SAMPLE_LENGTH).split("\n");
    const texts = [
      names.column(name),
      ...[...new Set(sample)].filter(Boolean).map((cell) => names.value(name, cell)),
    ];
    return clamp(28 + Math.max(...texts.map(widthOf)), NARROWEST, WIDEST);
  });
  const total = widths.reduce((sum, width) => sum + width, gutter);
  const spare = clamp(Math.floor((room - total) / widths.length), 0, 96);
  const edges = [gutter];
  for (const width of widths) edges.push((edges.at(-1) as number) + width + spare);
  return edges;
}

export function boxOf(edges: number[], { row, column }: Place) {
  const left = edges[column] as number;
  return {
    left,
    width: (edges[column + 1] as number) - left,
    top: row < 0 ? 0 : HEADER + row * ROW,
    height: row < 0 ? HEADER : ROW,
  };
}

/** Scrolls no further than it takes to show a cell clear of the header and the row numbers. */
export function reveal(scroller: HTMLElement, edges: number[], place: Place): void {
  const { left, top, width, height } = boxOf(edges, place);
  const { scrollLeft, scrollTop, clientWidth, clientHeight } = scroller;
  scroller.scrollLeft = Math.min(
    Math.max(scrollLeft, left + width - clientWidth),
    left - (edges[0] as number),
  );
  if (place.row >= 0) scroller.scrollTop = clamp(scrollTop, top + height - clientHeight, top - HEADER);
}
