/** A scatter plot with a tree's regions behind the points and its cuts above them. */

import "./plane.css";
import type { ComponentChildren } from "preact";
import { useMemo, useRef } from "preact/hooks";
import { t } from "../../state/language";
import type { Names } from "../../state/names";
import { classColour } from "../classes";
import { edgesTo, nodeOf } from "../tree/shape";
import { useSize } from "../useSize";
import { AxisLabels } from "./AxisLabels";
import { areaPath, cutPath, type Frame, frameFor } from "./frame";
import { Points } from "./Points";
import type { Pair, Partition, Region } from "./partition";

interface Props {
  plane: Partition;
  names: Names;
  /** Its region is ringed, and the cuts on the way to it are lit. */
  selected: number | null;
  onSelect: (node: number) => void;
  /** For a tree that is still growing, the last node that has made its cut; -1 before the first. */
  grownTo?: number;
  /** Pixels kept free to the right of the plot and beneath it. */
  room?: Pair<number>;
  /** Drawn above everything. */
  children?: (frame: Frame) => ComponentChildren;
}

export function PlaneFigure(props: Props) {
  const { plane, names, selected, onSelect, grownTo = Infinity, room = [0, 0], children } = props;
  const { tree, regions, axes } = plane;
  const box = useRef<HTMLDivElement>(null);
  const size = useSize(box);
  const frame = useMemo(() => frameFor(size, axes, names, room), [size, axes, names, ...room]);
  const isCut = (id: number) => id <= grownTo && regions[id]?.axis !== null;
  const lines = (id: number) => {
    const { area, axis, cuts } = regions[id] as Region;
    return axis !== null && isCut(id) ? cutPath(frame, area, axis, cuts) : "";
  };
  const tiles = useMemo(
    () =>
      tree.nodes.map(({ id, parent, prediction }) => {
        const { area, empty } = regions[id] as Region;
        const tile = isCut(id) ? empty : area;
        if (!tile || (parent !== null && !isCut(parent))) return null;
        return (
          // biome-ignore lint/a11y/noStaticElementInteractions: the keyboard selects in the tree
          <path
            key={id}
            class={isCut(id) ? "region empty" : "region"}
            data-region={id}
            d={areaPath(frame, tile)}
            style={{ fill: classColour(tree.classes.indexOf(prediction)) }}
            onClick={() => onSelect(id)}
          />
        );
      }),
    [plane, frame, grownTo, onSelect],
  );
  const cuts = useMemo(() => tree.nodes.map(({ id }) => lines(id)).join(""), [plane, frame, grownTo]);
  const whole = areaPath(frame, (regions[0] as Region).area);
  const ringed = selected === null ? null : areaPath(frame, (regions[selected] as Region).area);
  const above = selected === null ? [] : edgesTo(tree, selected).map(([parent]) => parent.id);
  return (
    <div class={isFine(plane) ? "plane fine" : "plane"} ref={box}>
      {size.width > 0 && (
        <>
          <svg role="img" aria-label={t("plane.figure", { points: plane.points.length, ...tree.summary })}>
            {tiles}
            <path class="border" d={whole} />
            <AxisLabels {...{ axes, frame, names }} />
          </svg>
          <Points plane={plane} frame={frame} />
          <svg class="above" role="presentation">
            <path class="cuts" d={cuts} />
            {selected !== null && ringed && (
              <g data-lit={selected}>
                <path class="veil" d={whole + ringed} />
                <path class="way" d={above.map(lines).join("")} />
                {nodeOf(tree, selected).parent !== null && <path class="ring" d={ringed} />}
                <path class="lit" key={selected} d={lines(selected)} pathLength={1} />
              </g>
            )}
            {children?.(frame)}
          </svg>
        </>
      )}
    </div>
  );
}

/** Whether lines of the usual weight would hide the points. */
const isFine = ({ tree, axes }: Partition): boolean =>
  tree.summary.leaves > 80 || axes.some((axis) => axis.bands.length > 12);
