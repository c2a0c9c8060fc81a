/** The gain of every cut along one axis, drawn beside that axis. Categories have one cut, so they get a bar. */

import type { Frame } from "../../figures/plane/frame";
import type { Along, Cut, Pair, Region, Span } from "../../figures/plane/partition";
import { bits, t } from "../../state/language";

const KEY_STEPS: Record<string, number> = {
  ArrowLeft: -1,
  ArrowDown: -1,
  ArrowRight: 1,
  ArrowUp: 1,
  PageDown: -10,
  PageUp: 10,
};
const HALF_BAR = 0.05;
const HALF_LABEL = 80;

interface Props {
  frame: Frame;
  along: Along;
  name: string;
  /** What the curve measures. */
  measure: string;
  region: Region;
  cuts: Cut[];
  /** The gain that fills the curve's room. */
  highest: number;
  /** The cut that the node made along this axis, and the one that the reader points at. */
  made?: Cut;
  pointed?: Cut;
  onPoint: (at: number | null) => void;
  onCut: (at: number) => void;
  pointerEvents: object;
}

export function GainCurve({
  frame,
  along,
  name,
  measure,
  region,
  cuts,
  highest,
  made,
  pointed,
  onPoint,
  onCut,
  pointerEvents,
}: Props) {
  const { scales, left, right, top, bottom, foot, width, height } = frame;
  const [base, reach] = along ? [right + 8, width - right - 14] : [height - 2, 24 + foot - height];
  const spot = (at: number, gain: number): Pair<number> => {
    const out = base + (reach * gain) / highest;
    return along ? [out, scales[1](at)] : [scales[0](at), out];
  };
  const baseline = <path class="base" d={`M${spot(-1, 0)}L${spot(1, 0)}`} />;
  const best = cuts.find((cut) => cut.best);
  const shown = pointed ?? made ?? best;
  if (!shown || !best) return <g class="gain-curve">{baseline}</g>;

  const ends = (spans: Span[]): Span => [(spans[0] as Span)[0], (spans.at(-1) as Span)[1]];
  const [start, end] = ends(region.area[along]);
  const centre = (cut: Cut) => cut.at ?? (start + end) / 2;
  const samples = cuts.flatMap((cut) =>
    (cut.at === null ? [-HALF_BAR, HALF_BAR] : [0]).map((offset) => spot(centre(cut) + offset, cut.gain)),
  );
  const grounded = ([x, y]: Pair<number>) => (along ? [base, y] : [x, base]);
  const outline = [
    grounded(samples[0] as Pair<number>),
    ...samples,
    grounded(samples.at(-1) as Pair<number>),
  ];
  const [[x, y], [peakX, peakY]] = [spot(centre(shown), shown.gain), spot(centre(best), best.gain)];
  const [near, far] = ends(region.area[along ? 0 : 1]);
  const tie = along ? `M${scales[0](near)} ${y}H${x}` : `M${x} ${scales[1](far)}V${y}`;
  const reading = t(shown.threshold === null ? "plane.gain" : "plane.gain_at", {
    threshold: `${shown.threshold}`,
    measure,
    gain: bits(shown.gain),
  });
  const label = along
    ? { x: width, y: 14, "text-anchor": "end" }
    : { x: Math.max(HALF_LABEL, Math.min(width - HALF_LABEL, x)), y: foot + 14, "text-anchor": "middle" };
  const room = along
    ? { x: right + 2, y: top, width: width - right - 2, height: bottom - top }
    : { x: left, y: foot, width: right - left, height: height - foot };
  const steer = (event: KeyboardEvent) => {
    const step = KEY_STEPS[event.key];
    if (!step && event.key !== "Enter") return;
    event.preventDefault();
    if (step)
      onPoint(centre(cuts[Math.max(0, Math.min(cuts.length - 1, cuts.indexOf(shown) + step))] as Cut));
    else onCut(centre(shown));
  };
  return (
    <g class={pointed || made ? "gain-curve active" : "gain-curve"} data-curve={along}>
      {baseline}
      <path class="curve" d={`M${outline.join("L")}`} />
      {shown.at !== null && (
        <>
          {(pointed || made) && <path class={pointed ? "tie pointed" : "tie"} d={tie} />}
          <circle class="peak" cx={peakX} cy={peakY} r={4} />
          <circle cx={x} cy={y} r={4} />
        </>
      )}
      <text {...label}>{reading}</text>
      <rect
        {...room}
        class={`grip along-${along}`}
        role="slider"
        tabindex={0}
        aria-label={t("plane.cut_along", { name })}
        aria-valuemin={0}
        aria-valuemax={cuts.length - 1}
        aria-valuenow={cuts.indexOf(shown)}
        aria-valuetext={reading}
        onKeyDown={steer}
        onBlur={() => onPoint(null)}
        {...pointerEvents}
      />
    </g>
  );
}
