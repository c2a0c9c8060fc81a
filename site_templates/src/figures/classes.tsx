/** A class keeps its colour and its shape in every figure. Both go by its place in the class order. */

import type { Counts, Outline } from "../engine/protocol";
import { count } from "../state/language";
import type { Names } from "../state/names";

/** Circle, square, triangle, diamond and cross, each about 9 units across and centred on the origin. */
const SHAPES = [
  "M-4.6 0a4.6 4.6 0 1 0 9.2 0a4.6 4.6 0 1 0-9.2 0",
  "M-4.1-4.1h8.2v8.2h-8.2z",
  "M0-5 5.2 4.3h-10.4z",
  "M0-5.4 5.4 0 0 5.4-5.4 0z",
  "M-1.8-5h3.6v3.2h3.2v3.6h-3.2v3.2h-3.6v-3.2h-3.2v-3.6h3.2z",
];
const COLOURS = 8;

export const classShape = (index: number): string => SHAPES[index % SHAPES.length] as string;
export const classColour = (index: number): string => `var(--class-${index % COLOURS})`;

/** Counts in class order. A JSON object's own order is lost when the classes are numbers. */
export const inClassOrder = (classes: string[], counts: Counts): number[] =>
  classes.map((name) => counts[name] ?? 0);

export const sizeOf = (counts: Counts): number => Object.values(counts).reduce((sum, each) => sum + each, 0);

const SMALLEST_MARK = 0.3;

/** The scale of each mark for some rows. A part of a row is a smaller mark, with that part of the area. */
export const markSizes = (rows: number): number[] =>
  Array.from({ length: Math.ceil(rows - 1e-6) }, (_, nth) =>
    Math.max(SMALLEST_MARK, Math.sqrt(Math.min(1, rows - nth))),
  );

export function Swatch({ index, size = 1 }: { index: number; size?: number }) {
  return (
    <svg class="swatch" viewBox="-6 -6 12 12" aria-hidden="true">
      <path
        d={classShape(index)}
        fill={classColour(index)}
        transform={size < 1 ? `scale(${size})` : undefined}
      />
    </svg>
  );
}

interface Props {
  tree: Pick<Outline, "target" | "classes">;
  names: Names;
  /** If given, the classes that have rows are listed with their counts. */
  counts?: Counts;
}

export function Legend({ tree: { target, classes }, names, counts }: Props) {
  return (
    <p class="legend">
      {!counts && <span class="aside">{names.column(target)}</span>}
      {classes.map(
        (name, index) =>
          counts?.[name] !== 0 && (
            <span key={name}>
              <Swatch index={index} />
              {names.value(target, name)}
              {counts && <b>{count(counts[name] ?? 0)}</b>}
            </span>
          ),
      )}
    </p>
  );
}
