/** Pressing the plot adds a point; pressing a point picks it, and dragging moves it. */

import { useEffect, useState } from "preact/hooks";
import { classColour, classShape } from "../../figures/classes";
import { type Frame, placeOf } from "../../figures/plane/frame";
import type { Pair, Partition } from "../../figures/plane/partition";

interface Props {
  plane: Partition;
  frame: Frame;
  /** The row of the picked point. */
  picked: number | null;
  onPick: (row: number) => void;
  onAdd: (at: Pair<number>) => void;
  onMove: (row: number, to: Pair<number>, from: Pair<number>) => void;
}

export function PointLayer({ plane, frame, picked, onPick, onAdd, onMove }: Props) {
  const [press, setPress] = useState<{ point: number; from: Pair<number> } | null>(null);
  const [carried, setCarried] = useState<Pair<number> | null>(null);
  useEffect(() => setCarried(null), [plane]);
  const [x, y] = frame.scales;
  const apart = (a: Pair<number>, b: Pair<number>) => Math.hypot(x(a[0]) - x(b[0]), y(a[1]) - y(b[1]));
  const down = (event: PointerEvent) => {
    const from = placeOf(frame, event);
    let [point, least] = [-1, event.pointerType === "touch" ? 16 : 9];
    for (const [index, each] of plane.points.entries()) {
      if (apart(each, from) < least) [point, least] = [index, apart(each, from)];
    }
    (event.currentTarget as Element).setPointerCapture(event.pointerId);
    setPress({ point, from });
    if (point >= 0) onPick(plane.rows[point] as number);
  };
  const up = (event: PointerEvent) => {
    const to = placeOf(frame, event);
    const [moved, origin] = [press && apart(press.from, to) > 4, press && plane.points[press.point]];
    if (press && origin && moved) onMove(plane.rows[press.point] as number, to, origin);
    else setCarried(null);
    if (press && !origin && !moved) onAdd(to);
    setPress(null);
  };
  const point = picked === null ? -1 : plane.rows.indexOf(picked);
  const [at, label] = [carried ?? plane.points[point], plane.labels[point] ?? 0];
  return (
    <>
      <rect
        class="grip point-layer"
        x={frame.left}
        y={frame.top}
        width={frame.right - frame.left}
        height={frame.bottom - frame.top}
        onPointerDown={down}
        onPointerMove={(event) => press && press.point >= 0 && setCarried(placeOf(frame, event))}
        onPointerUp={up}
        onPointerCancel={() => setPress(null)}
      />
      {at && (
        <g class="picked" transform={`translate(${x(at[0])} ${y(at[1])}) scale(1.5)`}>
          <circle class="picked-ring" r={8.5} />
          <path d={classShape(label)} fill={classColour(label)} />
        </g>
      )}
    </>
  );
}
