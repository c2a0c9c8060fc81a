import { useMemo, useRef } from "preact/hooks";
import { Swatch } from "../../figures/classes";
import { useSize } from "../../figures/useSize";
import type { Experiment } from "../../state/experiment";
import { bits, t } from "../../state/language";
import { useReply } from "../../state/useReply";
import { dragging } from "./dragging";
import { type Mark, type Mixture, mixturesOf, nearest, sharesOf } from "./mixtures";
import { Marks, Rider } from "./Points";

const RISE = Math.sqrt(3) / 2;
const MARGIN = 30;
const SHADES = [0, 0.25, 0.5, 0.75, 1];

/** Squaring spreads the shades over the middle, where entropy is nearly level. */
const shade = (part: number) => `color-mix(in srgb, var(--accent) ${4 + 66 * part ** 2}%, var(--paper))`;

const towardsLeftCorner = (ring: number[][]) => ring.reduce((a, b) => ((a[1] ?? 0) > (b[1] ?? 0) ? a : b));

interface Props {
  experiment: Experiment;
  mixture: Mixture;
  marks: Mark[];
  names: string[];
  gini: boolean;
  onJump: (mixture: Mixture) => void;
}

/** Every mixture of three classes, shaded by entropy. Each corner is one class alone. */
export function Triangle({ experiment, mixture, marks, names, gini, onJump }: Props) {
  const box = useRef<HTMLDivElement>(null);
  const { width, height } = useSize(box);
  const grid = useReply(experiment, "entropy.triangle", {});
  const side = Math.max(1, Math.min(width - 24, (height - MARGIN - 12) / RISE));
  const place = ([top = 0, left = 0, right = 0]: number[]): [number, number] => [
    (width + side * (right - left)) / 2,
    MARGIN + side * RISE * (1 - top),
  ];
  const at = (each: Mixture) => place(sharesOf(each));
  const outline = [place([1, 0, 0]), place([0, 1, 0]), place([0, 0, 1])].join(" ");
  const cells = useMemo(() => {
    const half = side / (grid?.steps ?? 1) / 2 + 0.4;
    const third = half / Math.sqrt(3);
    const hexagon = `m0 ${-2 * third}l${half} ${third}v${2 * third}l${-half} ${third}l${-half} ${-third}v${-2 * third}z`;
    return mixturesOf(grid).map((each, index) => (
      <path
        key={index}
        d={`M${at(each)}${hexagon}`}
        style={{ fill: shade(each.entropy / (grid?.most ?? 1)) }}
      />
    ));
  }, [grid, side, width]);
  const jump = (x: number, y: number) => {
    const to = nearest(mixturesOf(grid), (each) => Math.hypot(at(each)[0] - x, at(each)[1] - y));
    if (to) onJump(to);
  };
  const corner = (index: number) => (
    <span>
      <Swatch index={index} />
      {names[index]}
    </span>
  );
  return (
    <div class="plot-with-axis">
      <p class="axis-name">{corner(0)}</p>
      <div class="plot" ref={box} data-plot="triangle" aria-busy={!grid} {...dragging(jump)}>
        <svg role="img" aria-label={t("entropy.mix.triangle")}>
          <clipPath id="mixtures">
            <polygon points={outline} />
          </clipPath>
          <g clip-path="url(#mixtures)">
            <g>{cells}</g>
            {gini &&
              grid?.rings.map((ring) => (
                <polygon key={ring.gini} class="gini" points={ring.shares.map(place).join(" ")} />
              ))}
          </g>
          {gini &&
            grid?.rings.map(({ gini: level, shares }) => (
              <text
                key={level}
                class="ring"
                x={place(towardsLeftCorner(shares))[0]}
                y={place(towardsLeftCorner(shares))[1] + 4}
                text-anchor="middle"
              >
                {level}
              </text>
            ))}
          <polygon class="rule edge" points={outline} />
          <text y={12}>{t("entropy.mix.bits")}</text>
          {grid &&
            SHADES.toReversed().map((part, index) => (
              <g key={part} transform={`translate(0 ${20 + 15 * index})`}>
                <rect width={12} height={15} style={{ fill: shade(part) }} />
                <text x={16} y={12}>
                  {(part * grid.most).toFixed(2)}
                </text>
              </g>
            ))}
          <Marks marks={marks} at={at} width={width} floor={place([0, 1, 0])[1]} />
          <Rider at={at(mixture)} width={width} text={`H = ${bits(mixture.entropy)}`} />
        </svg>
      </div>
      <p class="axis-name corners" style={{ maxWidth: `${side + 70}px` }}>
        {corner(1)}
        {corner(2)}
      </p>
    </div>
  );
}
