/** Accuracy against depth, on the training rows and on the held-out ones. */

import "./depth.css";
import { scaleLinear } from "d3-scale";
import type { ComponentChildren } from "preact";
import { useRef } from "preact/hooks";
import { percent, t } from "../state/language";
import { useSize } from "./useSize";

const CURVES = ["training", "held"] as const;

/** The accuracies from depth 0 up. */
export type Curves = Record<(typeof CURVES)[number], number[]>;

interface Props {
  curves: Curves;
  labels: Record<keyof Curves, string>;
  depth: number;
  onDepth: (depth: number) => void;
  /** Controls, at the end of the key. */
  children?: ComponentChildren;
}

export function DepthChart({ curves, labels, depth, onDepth, children }: Props) {
  const svg = useRef<SVGSVGElement>(null);
  const { width, height } = useSize(svg);
  // The leap from depth 0 would flatten the rest, so it runs off the chart unless it is the depth shown.
  const from = Math.min(1, depth);
  const all = CURVES.flatMap((curve) => curves[curve].slice(from));
  const x = scaleLinear([0, Math.max(1, curves.held.length - 1)], [56, width - 14]).clamp(true);
  const ticks = Math.max(3, height / 55);
  const y = scaleLinear(
    [Math.min(0.9, Math.max(...all) - 0.1, ...all), Math.max(...all, ...curves.held)],
    [height - 20, 8],
  ).nice(ticks);
  const point = (event: PointerEvent) => event.buttons && onDepth(Math.round(x.invert(event.offsetX)));
  return (
    <div class="depth-chart">
      <div>
        {CURVES.map((curve) => (
          <span key={curve} class={curve} data-accuracy={curve}>
            {labels[curve]} <b>{percent(curves[curve][depth] ?? 0)}</b>
          </span>
        ))}
        {children}
      </div>
      <svg ref={svg} role="img" aria-label={t("scores.by_depth")} onPointerDown={point} onPointerMove={point}>
        {y.ticks(ticks).map((tick) => (
          <g key={tick}>
            <path class="rule" d={`M44 ${y(tick)}H${width - 14}`} />
            <text x={36} y={y(tick) + 4} text-anchor="end">{`${+(100 * tick).toFixed(1)}%`}</text>
          </g>
        ))}
        {x
          .ticks(width / 50)
          .filter(Number.isInteger)
          .map((tick) => (
            <text key={tick} x={x(tick)} y={height - 3} text-anchor="middle">
              {tick}
            </text>
          ))}
        <path class="now" d={`M${x(depth)} 4V${height - 18}`} />
        <text y={height - 3}>{t("scores.depth")}</text>
        <svg height={Math.max(0, height - 15)} role="presentation">
          {CURVES.map((curve) => (
            <g key={curve} class={curve}>
              <path d={`M${curves[curve].map((accuracy, at) => [x(at), y(accuracy)]).join("L")}`} />
              <circle cx={x(depth)} cy={y(curves[curve][depth] ?? 0)} r={4.5} />
            </g>
          ))}
        </svg>
      </svg>
    </div>
  );
}
