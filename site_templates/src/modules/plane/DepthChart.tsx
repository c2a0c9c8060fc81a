/** Accuracy against depth, on the training points and on the held-out ones. */

import { scaleLinear } from "d3-scale";
import { useRef } from "preact/hooks";
import type { Holdout } from "../../figures/plane/partition";
import { useSize } from "../../figures/useSize";
import { percent, t } from "../../state/language";

const CURVES = ["training", "held"] as const;

interface Props {
  holdout: Holdout;
  depth: number;
  onDepth: (depth: number) => void;
  onReshuffle: () => void;
}

export function DepthChart({ holdout, depth, onDepth, onReshuffle }: Props) {
  const svg = useRef<SVGSVGElement>(null);
  const { width, height } = useSize(svg);
  // The leap from depth 0 would flatten the rest, so it runs off the chart unless it is the depth shown.
  const from = Math.min(1, depth);
  const all = CURVES.flatMap((curve) => holdout[curve].slice(from));
  const x = scaleLinear([0, Math.max(1, holdout.held.length - 1)], [56, width - 14]).clamp(true);
  const y = scaleLinear([Math.min(0.9, ...all), Math.max(...all)], [height - 20, 8]).nice(3);
  const point = (event: PointerEvent) => event.buttons && onDepth(Math.round(x.invert(event.offsetX)));
  return (
    <div class="plane-foot depth-chart">
      <div class="plane-row">
        {CURVES.map((curve) => (
          <span key={curve} class={curve} data-accuracy={curve}>
            {t(`plane.${curve}`)} <b>{percent(holdout[curve][depth] ?? 0)}</b>
          </span>
        ))}
        <button type="button" class="small" data-action="reshuffle" onClick={onReshuffle}>
          {t("plane.reshuffle")}
        </button>
      </div>
      <svg ref={svg} role="img" aria-label={t("plane.by_depth")} onPointerDown={point} onPointerMove={point}>
        {y.ticks(3).map((tick) => (
          <g key={tick}>
            <path class="rule" d={`M44 ${y(tick)}H${width - 14}`} />
            <text x={36} y={y(tick) + 4} text-anchor="end">{`${Math.round(100 * tick)}%`}</text>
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
        <text y={height - 3}>{t("plane.depth")}</text>
        <svg height={Math.max(0, height - 15)} role="presentation">
          {" "}
          {CURVES.map((curve) => (
            <g key={curve} class={curve}>
              <path d={`M${holdout[curve].map((accuracy, at) => [x(at), y(accuracy)]).join("L")}`} />
              <circle cx={x(depth)} cy={y(holdout[curve][depth] ?? 0)} r={4.5} />
            </g>
          ))}
        </svg>
      </svg>
    </div>
  );
}
