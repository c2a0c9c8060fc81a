import { scaleLinear } from "d3-scale";
import { useRef } from "preact/hooks";
import { useSize } from "../../figures/useSize";
import { bits, t } from "../../state/language";
import { dragging } from "./dragging";
import { type Mark, type Mixture, shareOf } from "./mixtures";
import { Marks, Rider } from "./Points";

interface Props {
  curve: Mixture[];
  mixture: Mixture;
  marks: Mark[];
  dragged: number;
  name: string;
  most: number;
  gini: boolean;
  onDrag: (share: number) => void;
}

/** Entropy against one class's share, with the mixture riding on it. */
export function Curve({ curve, mixture, marks, dragged, name, most, gini, onDrag }: Props) {
  const box = useRef<HTMLDivElement>(null);
  const { width, height } = useSize(box);
  const x = scaleLinear([0, 1], [32, width - 14]).clamp(true);
  const y = scaleLinear([0, most], [height - 22, 46]);
  const at = (each: Mixture, value = each.entropy): [number, number] => [x(shareOf(each, dragged)), y(value)];
  const line = (measure: "entropy" | "gini") => curve.map((each) => at(each, each[measure])).join(" ");
  const [left, top] = at(mixture);
  return (
    <div class="plot-with-axis">
      <div class="plot" ref={box} data-plot="curve" {...dragging((across) => onDrag(x.invert(across)))}>
        <svg role="img" aria-label={t("entropy.mix.curve")}>
          {y.ticks(height < 240 ? 3 : 5).map((tick) => (
            <g key={tick} transform={`translate(0 ${y(tick)})`}>
              <path class="rule" d={`M${x(0)} 0H${x(1)}`} />
              <text x={x(0) - 6} y={4} text-anchor="end">
                {tick}
              </text>
            </g>
          ))}
          {[0, 0.25, 0.5, 0.75, 1].map((tick) => (
            <text key={tick} x={x(tick)} y={y(0) + 18} text-anchor="middle">
              {tick}
            </text>
          ))}
          <text y={12}>{t("entropy.mix.bits")}</text>
          <polyline class="entropy" points={line("entropy")} />
          <path class="drop" d={`M${left} ${y(0)}V${top}H${x(0)}`} />
          {gini && <polyline class="gini" points={line("gini")} />}
          {gini && <circle class="gini-point" cx={left} cy={y(mixture.gini)} r={4} />}
          <Marks marks={marks} at={at} width={width} floor={y(0)} />
          <Rider at={[left, top]} width={width} text={`H = ${bits(mixture.entropy)}`} />
        </svg>
      </div>
      <p class="axis-name">{t("entropy.mix.share_of", { name })}</p>
    </div>
  );
}
