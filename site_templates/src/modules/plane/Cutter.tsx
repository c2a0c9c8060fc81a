/** Cutting by hand: one pointer line runs through the plot and the gain curve, and either can be dragged. */

import { useEffect, useState } from "preact/hooks";
import { cutPath, type Frame, placeOf } from "../../figures/plane/frame";
import {
  type Along,
  BOTH,
  type Cut,
  type Pair,
  type Partition,
  type Region,
} from "../../figures/plane/partition";
import { t } from "../../state/language";
import type { Names } from "../../state/names";
import { GainCurve } from "./GainCurve";

/** Only the first cuts of a very large tree can be picked up in the plot; the curves move any. */
const MOST_HANDLES = 400;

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
    const [cuts, { name }] = [gains?.[along] ?? [], plane.axes[along]];
    return (
      name !== null && (
        <GainCurve
          key={along}
          {...{ frame, along, region, cuts, highest }}
          name={names.column(name)}
          measure={t(`plane.measures.${plane.measure}`)}
          made={region.axis === along && node <= grownTo ? nearest(cuts, region.cuts[0] ?? 0) : undefined}
          pointed={pointer?.along === along ? nearest(cuts, pointer.at) : undefined}
          onPoint={(at) => setPointer(at === null ? null : { along, at })}
          onCut={(at) => onCut(node, along, at)}
          pointerEvents={dragging(node, along, true)}
        />
      )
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
