/** The core's partition of a plane. Along an axis, known values lie from 0 to 1 and missing ones below 0. */

import type { Outline, Summary, Text } from "../../engine/protocol";

export type Pair<T> = [x: T, y: T];
export type Span = [start: number, end: number];
export type Area = Pair<Span[]>;
/** 0 is the horizontal axis. */
export type Along = 0 | 1;
export const BOTH: Along[] = [0, 1];

export interface Axis {
  name: string | null;
  spans: Span[];
  scale: { low: number; high: number; places: number; decimal: string } | null;
  /** One for each span, with a cell that reads as its value. */
  bands: { value: string; cell: string }[];
}

export interface Region {
  area: Area;
  axis: Along | null;
  cuts: number[];
  /** The part that no row reached, where the node itself answers. */
  empty: Area | null;
}

export interface Holdout {
  points: number[];
  wrong: number[];
  /** Accuracies, by depth. */
  training: number[];
  held: number[];
  sentence: Text;
}

export interface Partition {
  columns: string[];
  axes: Pair<Axis>;
  points: Pair<number>[];
  /** Each point's class, and its row among the table's cells. */
  labels: number[];
  rows: number[];
  class_cells: string[];
  tree: Outline;
  /** What picks the place of a cut, and so what the curves show. */
  measure: "gain" | "gini";
  regions: Region[];
  depth: number;
  deepest: number;
  overview: Text;
  uncut: Text;
  contest: { own: Summary; verdict: Text } | null;
  holdout: Holdout | null;
}

export interface PlaneArgs {
  columns?: string[];
  depth?: number;
  /** The seed by which rows are held out. */
  holdout?: number;
}

/** A cut that a node could make. One between categories has no place or threshold. */
export interface Cut {
  at: number | null;
  threshold: number | null;
  gain: number;
  best?: true;
}

declare module "../../engine/protocol" {
  interface Methods {
    "plane.partition": [PlaneArgs, Partition];
    "plane.node": [PlaneArgs & { node: number }, { sentence: Text; gains: Pair<Cut[]> }];
  }
}
