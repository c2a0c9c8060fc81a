import { useMemo } from "preact/hooks";
import { impuritySymbol } from "../../figures/scoring";
import { percent, t } from "../../state/language";
import type { View } from "../../state/store";
import { useReply } from "../../state/useReply";

/** The share of rows that are in their node's majority, as a staircase that is filled in up to a step. */
export function PurityChart({ view: { experiment, tree }, step }: { view: View; step: number }) {
  const points = useReply(experiment, "guide.purity", {});
  const last = tree.steps.length - 1;
  const floor = Math.max(0, Math.floor((10 * (points?.[0]?.[1] ?? 0)) / tree.rows - 0.5) / 10);
  const stairs = useMemo(() => {
    const y = (right: number) => (100 * (1 - right / tree.rows)) / (1 - floor);
    return `M0 100${points?.map(([at, right]) => `H${at}V${y(right)}`).join("") ?? ""}H${last}V100z`;
  }, [points]);
  const [, right = 0, left = ""] = points?.filter(([at]) => at <= step).at(-1) ?? [];
  return (
    <figure class="guide-purity" aria-busy={!points}>
      <figcaption>
        <b data-purity>{points && t("guide.grow.purity", { purity: percent(right / tree.rows) })}</b>
        <span class="aside">{t("guide.grow.purity_means")}</span>
        <span class="aside">{points && t("guide.grow.left", { symbol: impuritySymbol(tree), left })}</span>
      </figcaption>
      <div class="axis" aria-hidden="true">
        <span>100%</span>
        <span>{`${Math.round(100 * floor)}%`}</span>
      </div>
      <svg viewBox={`0 0 ${last} 100`} preserveAspectRatio="none" aria-hidden="true">
        <path class="whole" d={stairs} />
        <path
          d={stairs}
          style={{ clipPath: `inset(0 ${100 - (100 * Math.max(step, last / 200)) / last}% 0 0)` }}
        />
      </svg>
    </figure>
  );
}
