/** From places on the axes to pixels, and back. */

import { type ScaleLinear, scaleLinear } from "d3-scale";
import type { Names } from "../../state/names";
import { wrap } from "../text";
import type { Size } from "../useSize";
import type { Along, Area, Axis, Pair, Span } from "./partition";

export const TICK_FONT = "400 12px";
export const LINE = 14;

export interface Tick {
  at: number;
  lines: string[];
  width: number;
}

export interface Frame extends Size {
  scales: Pair<ScaleLinear<number, number>>;
  ticks: Pair<Tick[]>;
  left: number;
  right: number;
  top: number;
  bottom: number;
  /** Where the horizontal axis's labels end. */
  foot: number;
}

const startOf = (axis: Axis): number => axis.spans.reduce((least, [start]) => Math.min(least, start), 0);
export const middle = ([start, end]: Span): number => (start + end) / 2;

/** `room` is kept free to the right of the plot and beneath it. */
export function frameFor(size: Size, axes: Pair<Axis>, names: Names, room: Pair<number>): Frame {
  const top = 24;
  const upright = ticksOf(axes[1], names, (size.height - room[1] - 70) / 34, Math.min(110, size.width / 5));
  const left = Math.max(8, ...upright.map((tick) => tick.width)) + 10;
  const right = size.width - Math.max(room[0], 14);
  const most = Math.min((right - left) / 68, axes[0].bands.length || 9);
  const level = ticksOf(axes[0], names, most, Math.max(64, (0.9 * (right - left)) / most - 4));
  const foot = size.height - room[1];
  const bottom = foot - 24 - LINE * Math.max(1, ...level.map((tick) => tick.lines.length));
  const scales: Frame["scales"] = [
    scaleLinear([startOf(axes[0]), 1], [left, right]).clamp(true),
    scaleLinear([startOf(axes[1]), 1], [bottom, top]).clamp(true),
  ];
  return { ...size, scales, ticks: [level, upright], left, right, top, bottom, foot };
}

/** About `most` labels: round numbers, or evenly chosen bands, and the strip of missing values. */
function ticksOf({ name, spans, scale, bands }: Axis, names: Names, most: number, width: number): Tick[] {
  const tick = (at: number, text: string): Tick => {
    const wrapped = wrap(text, TICK_FONT, width);
    const [first = "", second = ""] = wrapped.lines;
    return {
      at,
      width: wrapped.width,
      lines: wrapped.lines.length > 2 ? [first, `${second}…`] : wrapped.lines,
    };
  };
  const named = (span: Span, value: string) => tick(middle(span), names.value(name ?? "", value));
  if (!scale) {
    const stride = Math.ceil(bands.length / Math.max(1, most));
    return bands.flatMap(({ value }, at) =>
      at % stride !== Math.floor(stride / 2) && value ? [] : [named(spans[at] as Span, value)],
    );
  }
  const place = scaleLinear([scale.low, scale.high], [0, 1]);
  const numbers = place
    .ticks(Math.max(2, Math.min(7, most - 1)))
    .map((value) => tick(place(value), `${value}`));
  const strip = spans[1];
  return strip ? [named(strip, ""), ...numbers.filter(({ at }) => at > 0.06)] : numbers;
}

export function areaPath({ scales: [x, y] }: Frame, [across, up]: Area): string {
  return across.flatMap(([a, b]) => up.map(([c, d]) => `M${x(a)} ${y(c)}H${x(b)}V${y(d)}H${x(a)}z`)).join("");
}

/** Lines across an area, at some places along one axis. */
export function cutPath({ scales: [x, y] }: Frame, area: Area, along: Along, places: number[]): string {
  const line = (at: number, [a, b]: Span) =>
    along ? `M${x(a)} ${y(at)}H${x(b)}` : `M${x(at)} ${y(a)}V${y(b)}`;
  return places.flatMap((at) => area[along ? 0 : 1].map((span) => line(at, span))).join("");
}

/** The place under a pointer, for an event on something inside the figure's SVG. */
export function placeOf({ scales: [x, y] }: Frame, event: MouseEvent): Pair<number> {
  const box = ((event.currentTarget as SVGElement).ownerSVGElement as SVGSVGElement).getBoundingClientRect();
  return [x.invert(event.clientX - box.left), y.invert(event.clientY - box.top)];
}
