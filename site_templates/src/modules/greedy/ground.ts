/** Where a chart's bars stand: nodes run from left to right, and attributes from back to front. */

import type { Box, Point } from "../../lazy/boxes";
import type { Chart, ChartRow } from "./chart";

const TILE = 0.04;
const GHOST = 0.42;

export type Palette = Record<"winner" | "followed" | "bar" | "floor" | "lit", string>;

export interface Bar {
  /** Stays the same when the selection moves, so that a bar grows from where it was. */
  key: string;
  row: ChartRow;
  lane: number;
  score: number;
  top: Point;
}

export class Ground {
  readonly bars: Bar[];
  private readonly across: number;
  private readonly deep: number;

  /** `aspect` is the width of the room on the screen over its height. */
  constructor(
    private readonly chart: Chart,
    aspect: number,
  ) {
    const [rows, lanes] = [chart.rows.length, Math.max(1, chart.attributes.length)];
    this.deep = Math.min(1.7, 13 / lanes);
    this.across = Math.min(7, (Math.max(0.6, aspect) * (2.2 + 0.68 * this.deep * lanes)) / rows);
    const tallest = 2.4 + 0.19 * this.deep * lanes;
    this.bars = chart.rows.flatMap((row, place) =>
      row.cells.flatMap((score, lane): Bar[] => {
        if (typeof score !== "number") return [];
        const key = `${row.node} ${row.ahead} ${chart.attributes[lane]?.name}`;
        return [{ key, row, lane, score, top: this.at(place, lane, (tallest * score) / chart.highest) }];
      }),
    );
  }

  /** The two ends of an attribute's lane. */
  laneEnds(lane: number): Point[] {
    return [-0.5, this.chart.rows.length - 0.5].map((place) => this.at(place, lane));
  }

  /** The two ends of a node's row. */
  rowEnds(place: number): Point[] {
    return [-0.5, this.chart.attributes.length - 0.5].map((lane) => this.at(place, lane));
  }

  /** The points that must be in sight. */
  get extent(): Point[] {
    const corners = [-0.5, this.chart.rows.length - 0.5].flatMap((place) => this.rowEnds(place));
    return [...corners, [0, 1, 0], ...this.bars.map(({ top }) => top)];
  }

  /** The floor, with a hole wherever an attribute is used up, and the bars at their present heights. */
  boxes(heights: ReadonlyMap<string, number>, palette: Palette): Box[] {
    const tiles = this.chart.rows.flatMap(({ cells }, place) =>
      cells.flatMap((cell, lane): Box[] => {
        const size: Point = [this.across - 0.14, TILE, this.deep * 0.9];
        const colour = lane === this.chart.followed ? palette.lit : palette.floor;
        return cell === "used" ? [] : [{ at: this.at(place, lane, -TILE), size, colour, opacity: 1 }];
      }),
    );
    const [wide, deep] = [Math.min(1.1, this.across * 0.42), Math.min(0.9, this.deep * 0.66)];
    const bars = this.bars.map(
      ({ key, row, lane, top: [x, , z] }): Box => ({
        at: [x, 0, z],
        size: [wide, Math.max(0.015, heights.get(key) ?? 0), deep],
        colour:
          lane === row.winner
            ? palette.winner
            : lane === this.chart.followed
              ? palette.followed
              : palette.bar,
        opacity: row.ahead ? GHOST : 1,
      }),
    );
    return [...tiles, ...bars];
  }

  private at(place: number, lane: number, height = 0): Point {
    const { rows, attributes } = this.chart;
    return [
      (place - (rows.length - 1) / 2) * this.across,
      height,
      (lane - (attributes.length - 1) / 2) * this.deep,
    ];
  }
}
