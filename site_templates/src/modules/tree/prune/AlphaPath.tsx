/** The cost-complexity path: how many leaves each alpha leaves. Both scales are logarithmic. */

import { scaleLog } from "d3-scale";
import { useRef } from "preact/hooks";
import { useSize } from "../../../figures/useSize";
import { withOptions } from "../../../state/experiment";
import { count, t } from "../../../state/language";
import { change } from "../../../state/store";
import type { AlphaStage } from "./replies";

const HEIGHT = 150;
const MARGIN = { top: 10, right: 14, bottom: 22, left: 42 };
/** The axis reaches no further below the largest alpha than this share of it. */
const SPAN = 1e-5;

export function AlphaPath({ path, alpha }: { path: AlphaStage[]; alpha: number }) {
  const svg = useRef<SVGSVGElement>(null);
  const { width } = useSize(svg);
  const placeOf = (value: number) => path.findLastIndex((stage) => stage.alpha <= value);
  const [place, most] = [placeOf(alpha), path[0]?.leaves ?? 1];
  const leaves = path[place]?.leaves ?? most;
  const high = 2 * (path.at(-1)?.alpha || 1);
  const low = Math.max(high * SPAN, (path[1]?.alpha ?? 1) / 2);
  const floor = HEIGHT - MARGIN.bottom;
  const x = scaleLog([low, high], [MARGIN.left, width - MARGIN.right]).clamp(true);
  const y = scaleLog([1, Math.max(2, most)], [floor - 8, MARGIN.top]);
  const line = path.map((stage) => `H${x(stage.alpha)}V${y(stage.leaves)}`).join("");
  const ticks = x.ticks(4).filter((tick) => x.tickFormat(4)(tick));
  const choose = (stage?: AlphaStage) => stage && change((each) => withOptions(each, { alpha: stage.pick }));
  return (
    <section class="pruning-part alpha-path">
      <h2>{t("pruning.path.title")}</h2>
      {/* biome-ignore lint/a11y/useKeyWithClickEvents: the buttons below do the same from the keyboard */}
      <svg
        ref={svg}
        height={HEIGHT}
        role="img"
        aria-label={t("pruning.path.figure")}
        onClick={({ clientX, currentTarget }) =>
          choose(path[placeOf(x.invert(clientX - currentTarget.getBoundingClientRect().left))])
        }
      >
        <path class="axis" d={`M${MARGIN.left} ${MARGIN.top}V${floor}H${x(high)}`} />
        {ticks.map((tick) => (
          <text key={tick} x={x(tick)} y={HEIGHT - 5} text-anchor="middle">
            {Number(tick.toPrecision(1))}
          </text>
        ))}
        {[...new Set([1, Math.round(Math.sqrt(most)), most])].map((tick) => (
          <text key={tick} x={MARGIN.left - 6} y={y(tick) + 4} text-anchor="end">
            {count(tick)}
          </text>
        ))}
        <path class="steps" d={`M${x(low)} ${y(most)}${line}H${x(high)}`} />
        <path class="now" d={`M${x(alpha)} ${MARGIN.top}V${floor}`} />
        <circle cx={x(alpha)} cy={y(leaves)} r={5} />
      </svg>
      <p>
        <button type="button" class="small" disabled={place <= 0} onClick={() => choose(path[place - 1])}>
          {t("pruning.path.more")}
        </button>
        <output>{t("pruning.path.now", { alpha: String(alpha), leaves })}</output>
        <button
          type="button"
          class="small"
          disabled={!path[place + 1]}
          onClick={() => choose(path[place + 1])}
        >
          {t("pruning.path.fewer")}
        </button>
      </p>
    </section>
  );
}
