/** Where a node draws its rows: a mark for each, or one bar when there are many. */

import { markSizes } from "../classes";

const MOST_DOTS = 40;
const PITCH = 12;
const BAR_WIDTH = 76;
export const BAR_HEIGHT = 12;

export interface Marks {
  /** Rows of each class, in class order. */
  counts: number[];
  size: number;
  /** The room that each class takes: a part of a row takes a whole mark's. */
  places: number[];
  /** Marks in a line; 0 for a bar. */
  across: number;
  width: number;
  height: number;
}

export function marksFor(counts: number[]): Marks {
  const size = counts.reduce((sum, count) => sum + count, 0);
  if (size > MOST_DOTS)
    return { counts, size, places: counts, across: 0, width: BAR_WIDTH, height: BAR_HEIGHT };
  const places = counts.map((count) => markSizes(count).length);
  const dots = places.reduce((sum, each) => sum + each, 0);
  const lines = Math.ceil(dots / 8);
  const across = lines && Math.ceil(dots / lines);
  return { counts, size, places, across, width: across * PITCH, height: lines * PITCH };
}

/** The centre of a class's `nth` row, from the top centre of the marks. Rows stand in class order. */
export function placeOf(marks: Marks, label: number, nth: number): [x: number, y: number] {
  const index = marks.places.slice(0, label).reduce((sum, count) => sum + count, nth);
  if (!marks.across) return [((index + 0.5) / marks.size - 0.5) * marks.width, BAR_HEIGHT / 2];
  const [column, line] = [index % marks.across, Math.floor(index / marks.across)];
  return [(column + 0.5) * PITCH - marks.width / 2, (line + 0.5) * PITCH];
}
