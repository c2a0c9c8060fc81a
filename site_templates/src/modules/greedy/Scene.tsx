/** The scores as bars in three dimensions, with their labels as HTML over the canvas. */

import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { useSize } from "../../figures/useSize";
import type { Orbit } from "../../lazy/boxes";
import { bits, t } from "../../state/language";
import type { Chart } from "./chart";
import { type Bar, Ground } from "./ground";
import { type Pinned, placeAbove, placeBelow, placeBeside, type Spot } from "./labelling";
import { NodeLabel } from "./ScoreTable";
import { useBoxes, useHeights, usePalette } from "./useCanvas";
import { useOrbit } from "./useOrbit";

/** With more attributes than this, only the winners and the followed attribute have their scores written. */
const FEW_ATTRIBUTES = 6;
const LEAST_PLOT = 260;

interface Props {
  chart: Chart;
  orbit: Orbit;
  onOrbit: (update: (orbit: Orbit) => Orbit) => void;
  onFailure: () => void;
}

export function Scene({ chart, orbit, onOrbit, onFailure }: Props) {
  const frame = useRef<HTMLDivElement>(null);
  const canvas = useRef<HTMLCanvasElement>(null);
  const lines = useRef<SVGPathElement>(null);
  const { width, height } = useSize(frame);
  const boxes = useBoxes(canvas, onFailure);
  const palette = usePalette(canvas);
  const ground = useMemo(() => new Ground(chart, (0.8 * width) / (height || 1)), [chart, width, height]);
  const heights = useHeights(ground.bars, !!boxes);
  const rank = ({ row, lane }: Bar) => (lane === row.winner ? 0 : lane === chart.followed ? 1 : 2);
  const few = chart.attributes.length <= FEW_ATTRIBUTES;
  const written = ground.bars
    .filter((bar) => rank(bar) < 2 || (few && !bar.row.ahead && (width > 500 || bar.row.current)))
    .sort((one, other) => rank(one) - rank(other));

  useLayoutEffect(() => {
    const element = frame.current;
    if (!element || !boxes || !palette || !width) return;
    const all = (selector: string) => [...element.querySelectorAll<HTMLElement>(selector)];
    const [lanes, nodes, scores] = [all(".lane-label"), all(".node-label"), all(".score-label")];
    const side = Math.max(0, ...lanes.map((label) => label.offsetWidth));
    const foot = Math.max(...nodes.map((label) => label.offsetHeight)) + 3;
    const stacked = lanes.reduce((sum, label) => sum + label.offsetHeight + 1, 0);
    element.style.minHeight = `${Math.max(LEAST_PLOT, stacked) + foot}px`;

    const floor = height - foot;
    const area = { left: side + 16, top: 46, right: width - 6, bottom: floor - 10 };
    const project = boxes.draw(ground.boxes(heights, palette), orbit, {
      width,
      height,
      area,
      keep: ground.extent,
    });
    const pin = (labels: HTMLElement[], spotOf: (index: number) => Spot | undefined): Pinned[] =>
      labels.map((label, index) => ({ label, spot: spotOf(index) as Spot }));
    const leftEnds = pin(
      lanes,
      (lane) =>
        ground
          .laneEnds(lane)
          .map(project)
          .sort((a, b) => a[0] - b[0])[0],
    );
    const nearEnds = pin(
      nodes,
      (place) =>
        ground
          .rowEnds(place)
          .map(project)
          .sort((a, b) => b[1] - a[1])[0],
    );
    const right = Math.max(side, Math.min(...leftEnds.map(({ spot }) => spot[0]), width) - 20);
    lines.current?.setAttribute(
      "d",
      placeBeside(leftEnds, right, floor) + placeBelow(nearEnds, floor, width),
    );
    const tops = written.map(({ key, top: [x, , z] }) => project([x, heights.get(key) ?? 0, z]));
    placeAbove(
      pin(scores, (index) => tops[index]),
      { left: right + 2, top: 0, right: width - 1, bottom: floor },
    );
    element.dataset.drawn = "";
  }, [boxes, palette, ground, heights, orbit]);

  return (
    <div class={few ? "scene few" : "scene"} ref={frame} style={{ "--nodes": chart.rows.length }}>
      <svg aria-hidden="true">
        <path ref={lines} />
      </svg>
      <canvas ref={canvas} tabIndex={0} aria-label={t("greedy.scene")} {...useOrbit(onOrbit)} />
      <div aria-hidden="true">
        {chart.attributes.map(({ name, title }, lane) => (
          <span key={name} class={lane === chart.followed ? "lane-label followed" : "lane-label"}>
            {title}
          </span>
        ))}
        {written.map((bar) => (
          <span
            key={bar.key}
            class={`score-label ${rank(bar) ? "" : "wins"} ${bar.row.ahead ? "ahead" : ""}`}
          >
            {!rank(bar) && width > 500 && (chart.rows.length < 4 || bar.row.current) && (
              <small>{chart.attributes[bar.lane]?.title}</small>
            )}
            {bits(bar.score)}
          </span>
        ))}
      </div>
      {chart.rows.map((row) => (
        <NodeLabel key={row.node} row={row} />
      ))}
    </div>
  );
}
