/** The gain of every cut along each axis, and one pointer line through plot and curve to make a cut by hand. */

import { useEffect, useState } from "preact/hooks";
import { cutPath, type Frame, placeOf } from "../../figures/plane/frame";
import {
  type Along,
  BOTH,
  type Cut,
  type Pair,
  type Partition,
  type Region,
  type Span,
} from "../../figures/plane/partition";
import { bits, t } from "../../state/language";
import type { Names } from "../../state/names";

/** Only the first cuts of a very large tree can be picked up in the plot; the curves move any. */
const MOST_HANDLES = 400;
const KEY_STEPS: Record<string, number> = {
  ArrowLeft: -1,
  ArrowDown: -1,
  ArrowRight: 1,
  ArrowUp: 1,
  PageDown: -10,
  PageUp: 10,
};

interface Props {
  plane: Partition;
  frame: Frame;
  names: Names;
  node: number;
  grownTo: number;
  gains: Pair<Cut[]> | undefined;
  onSelect: (node: number) => void;
  onCut: (node: number, along: Along, at: number) => void;
}

export function nearest(cuts: Cut[], at: number): Cut | undefined {
  const distance = (cut: Cut) => Math.abs((cut.at ?? at) - at);
  return cuts.reduce((best, cut) => (best && distance(best) <= distance(cut) ? best : cut), cuts[0]);
}

export function Cutter({ plane, frame, names, node, grownTo, gains, onSelect, onCut }: Props) {
  const [pointer, setPointer] = useState<{ along: Along; at: number } | null>(null);
  const [grip, setGrip] = useState<{ node: number; from: Pair<number> } | null>(null);
  useEffect(() => setPointer(null), [plane]);
  const region = plane.regions[node] as Region;
  const highest = Math.max(0.001, ...(gains?.flat() ?? []).map((cut) => cut.gain));

  /** On a curve a plain press cuts; on a cut it only selects. */
  const dragging = (id: number, along: Along, onCurve: boolean) => ({
    onPointerDown(event: PointerEvent) {
      (event.currentTarget as Element).setPointerCapture(event.pointerId);
      setGrip({ node: id, from: [event.clientX, event.clientY] });
      if (onCurve) setPointer({ along, at: placeOf(frame, event)[along] });
      else onSelect(id);
    },
    onPointerMove(event: PointerEvent) {
      if (grip || onCurve) setPointer({ along, at: placeOf(frame, event)[along] });
    },
    onPointerUp(event: PointerEvent) {
      const moved = grip && Math.hypot(event.clientX - grip.from[0], event.clientY - grip.from[1]) > 4;
      if (grip && (moved || onCurve)) onCut(grip.node, along, placeOf(frame, event)[along]);
      else setPointer(null);
      setGrip(null);
    },
    onPointerCancel: () => setGrip(null),
    onPointerLeave: () => setPointer(null),
  });

  const curve = (along: Along) => {
    const cuts = gains?.[along] ?? [];
    const scale = frame.scales[along];
    const [base, reach] = along
      ? [frame.right + 8, frame.width - frame.right - 14]
      : [frame.height - 2, 24 + frame.foot - frame.height];
    const spot = (at: number, gain: number): Pair<number> => {
      const out = base + (reach * gain) / highest;
      return along ? [out, scale(at)] : [scale(at), out];
    };
    const best = cuts.find((cut) => cut.best);
    const [start, end] = [(region.area[along][0] as Span)[0], (region.area[along].at(-1) as Span)[1]];
    const made = region.axis === along && node <= grownTo ? nearest(cuts, region.cuts[0] ?? 0) : undefined;
    const pointed = pointer?.along === along ? nearest(cuts, pointer.at) : undefined;
    const shown = pointed ?? made ?? best;
    const centre = (cut: Cut) => cut.at ?? (start + end) / 2;
    const samples = cuts.flatMap(({ at, gain }) =>
      (at === null ? [start, end] : [at]).map((each) => ({ at: each, gain })),
    );
    const outline = [
      { at: samples[0]?.at ?? 0, gain: 0 },
      ...samples,
      { at: samples.at(-1)?.at ?? 0, gain: 0 },
    ];
    const steer = (event: KeyboardEvent) => {
      const step = KEY_STEPS[event.key];
      if (!shown || !(step || event.key === "Enter")) return;
      event.preventDefault();
      const next = cuts[Math.max(0, Math.min(cuts.length - 1, cuts.indexOf(shown) + (step ?? 0)))] as Cut;
      if (step) setPointer({ along, at: centre(next) });
      else onCut(node, along, centre(shown));
    };
    const name = names.column(plane.axes[along].name ?? "");
    const reading =
      shown &&
      t(shown.threshold === null ? "plane.gain" : "plane.gain_at", {
        threshold: `${shown.threshold}`,
        gain: bits(shown.gain),
      });
    const [x, y] = shown ? spot(centre(shown), shown.gain) : [0, 0];
    const [peakX, peakY] = best ? spot(centre(best), best.gain) : [0, 0];
    const from = region.area[along ? 0 : 1];
    const tie = along
      ? `M${frame.scales[0]((from[0] as Span)[0])} ${y}H${x}`
      : `M${x} ${frame.scales[1]((from.at(-1) as Span)[1])}V${y}`;
    const hit = along
      ? {
          x: frame.right + 2,
          y: frame.top,
          width: frame.width - frame.right - 2,
          height: frame.bottom - frame.top,
        }
      : { x: frame.left, y: frame.foot, width: frame.right - frame.left, height: frame.height - frame.foot };
    const label = along
      ? { x: frame.width, y: 14, "text-anchor": "end" }
      : {
          x: Math.max(frame.left + 64, Math.min(frame.right - 64, x)),
          y: frame.foot + 14,
          "text-anchor": "middle",
        };
    return (
      <g
        key={along}
        class={pointed || (made && !pointer) ? "gain-curve active" : "gain-curve"}
        data-curve={along}
      >
        {plane.axes[along].name !== null && <path class="base" d={`M${spot(-1, 0)}L${spot(1, 0)}`} />}
        {shown && (
          <>
            <path class="curve" d={`M${outline.map(({ at, gain }) => spot(at, gain)).join("L")}`} />
            {shown.at !== null && (pointed || made) && (
              <path class={pointed ? "tie pointed" : "tie"} d={tie} />
            )}
            <circle class="peak" cx={peakX} cy={peakY} r={4} />
            <circle cx={x} cy={y} r={4} />
            <text {...label}>{reading}</text>
            <rect
              {...hit}
              class={`grip along-${along}`}
              role="slider"
              tabindex={0}
              aria-label={t("plane.cut_along", { name })}
              aria-valuemin={0}
              aria-valuemax={cuts.length - 1}
              aria-valuenow={cuts.indexOf(shown)}
              aria-valuetext={reading}
              onKeyDown={steer}
              onBlur={() => setPointer(null)}
              {...dragging(node, along, true)}
            />
          </>
        )}
      </g>
    );
  };

  const handle = ({ area, axis, cuts }: Region, id: number) =>
    axis !== null &&
    id <= grownTo &&
    plane.axes[axis].scale && (
      <path
        key={id}
        class={`grip handle along-${axis}`}
        data-cut={id}
        d={cutPath(frame, area, axis, cuts)}
        {...dragging(id, axis, false)}
      />
    );
  return (
    <>
      {BOTH.map(curve)}
      {plane.regions.slice(0, MOST_HANDLES).map(handle).reverse()}
    </>
  );
}
