/** Each subset a bar as wide as its share and as tall as its entropy. The gap up to H(D) is the gain. */

import { scaleLinear } from "d3-scale";
import { useRef } from "preact/hooks";
import type { Outline } from "../../engine/protocol";
import { bits, count, pick, t } from "../../state/language";
import { inClassOrder, sizeOf } from "../classes";
import { impuritySymbol } from "../scoring";
import { nodeOf } from "../tree/shape";
import { useSize } from "../useSize";
import { type Chain, type ChainProps, lighting, STEP, total, useChain } from "./chain";
import { RowMarks } from "./RowMarks";

/** The room, in pixels, that a figure or a name needs on a bar, and that a level's label needs. */
const LEGIBLE = 40;
const LABEL_HEIGHT = 26;
const MOST_MARKS = 40;

export function ChainPicture(props: ChainProps) {
  const { view, node, light } = props;
  const chain = useChain(props);
  const plot = useRef<HTMLDivElement>(null);
  const { width, height } = useSize(plot);
  const counts = chain?.counts ?? inClassOrder(view.tree.classes, nodeOf(view.tree, node).counts);
  const rows = total(counts);
  // A tilde marks the rows that have a value, as in the hand calculation.
  const set = rows < sizeOf(nodeOf(view.tree, node).counts) - 1e-9 ? "D̃" : "D";
  const bars = chain?.bars ?? [];
  const step = bars.length ? (props.step ?? STEP.score) : STEP.whole;
  const tallest = Math.max(chain?.before ?? 0, ...bars.map((bar) => bar.impurity)) || 1;
  const y = scaleLinear([0, tallest], [0, Math.max(0, height - LABEL_HEIGHT)]);
  const lit = step > STEP.whole ? bars[light?.bar ?? -1] : undefined;
  const marked = rows <= MOST_MARKS;
  const area = (bar: (typeof bars)[number]) =>
    t("entropy.chain.bar", { name: pick(bar.name), part: total(bar.counts), rows, bits: bits(bar.impurity) });
  return (
    <figure class="chain" data-step={step} data-criterion={view.tree.criterion} aria-busy={!chain}>
      <figcaption>
        {lit ? (
          <b>{area(lit)}</b>
        ) : (
          t(`entropy.chain.${view.tree.criterion === "gini" ? "gini_axes" : "axes"}`)
        )}
      </figcaption>
      <div class="chain-plot" ref={plot}>
        {y.ticks(5).map((tick) => (
          <span key={tick} class="tick" style={{ bottom: `${y(tick)}px` }}>
            {y.tickFormat(5)(tick)}
          </span>
        ))}
        {chain && <Levels tree={view.tree} {...{ chain, set, step, y }} />}
        {bars.map((bar, index) => {
          const share = total(bar.counts) / rows;
          const legible = share * width >= LEGIBLE;
          const tall = y(step === STEP.whole ? (chain?.before ?? 0) : bar.impurity);
          return (
            <button
              key={index}
              type="button"
              class="subset"
              style={{ width: `${100 * share}%` }}
              title={area(bar)}
              disabled={step === STEP.whole}
              {...lighting(index, light)}
            >
              <span class="area" style={{ height: `${tall}px` }} />
              {legible && (
                <span
                  class="height"
                  style={{ bottom: `${tall < 2 * LABEL_HEIGHT ? tall : tall / 2 - 12}px` }}
                >
                  {bits(bar.impurity)}
                </span>
              )}
              <span class="foot">
                <RowMarks counts={bar.counts} marked={marked && legible} />
                {legible && <b>{pick(bar.name)}</b>}
                {legible && <span>{`${count(total(bar.counts))}\u200b/${count(rows)}`}</span>}
              </span>
            </button>
          );
        })}
        {chain && step === STEP.whole && (
          <span class="subset whole">
            {bars.length === 0 && <span class="area" style={{ height: `${y(chain.before)}px` }} />}
            <span class="foot">
              <RowMarks counts={counts} marked={marked} />
              <b>{`${set} (${count(rows)})`}</b>
            </span>
          </span>
        )}
      </div>
    </figure>
  );
}

interface LevelsProps {
  tree: Outline;
  chain: Chain;
  set: string;
  step: number;
  y: (impurity: number) => number;
}

/** The lines H(D) and H(D|A), and the gain between them. Their labels move apart when the gap is thin. */
function Levels({ tree, chain, set, step, y }: LevelsProps) {
  const symbol = impuritySymbol(tree);
  const [top, level] = [y(chain.before), y(chain.after)];
  const middle = (top + level) / 2;
  const apart = step >= STEP.conditional ? Math.max(LABEL_HEIGHT, top - middle) : top - middle;
  const at = (bottom: number) => ({ bottom: `${bottom}px` });
  return (
    <>
      <span class="level before" style={at(top)} />
      <span class="level-name" data-figure="entropy" style={at(middle + apart)}>
        <i>{`${symbol}(${set})`}</i> {bits(chain.before)}
      </span>
      {step >= STEP.conditional && (
        <>
          <span class="level after" style={{ height: `${level}px` }} />
          <span class="level-name" data-figure="conditional" style={at(middle - apart)}>
            <i>{`${symbol}(${set}|A)`}</i> {bits(chain.after)}
          </span>
        </>
      )}
      {step >= STEP.gain && (
        <>
          <span class="gap" style={{ ...at(level), height: `${top - level}px` }} />
          <b class="level-name gain" data-figure="gain" style={at(middle)}>
            {pick(chain.fall_name)} {bits(chain.fall)}
          </b>
        </>
      )}
    </>
  );
}
