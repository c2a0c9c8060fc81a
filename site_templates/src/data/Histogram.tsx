/** A column's numbers as bars stacked by class, with cut points that can be dragged. */

import { useRef, useState } from "preact/hooks";
import { count, t } from "../state/language";
import { endGesture } from "../state/store";
import { colourIn, inWords, total } from "./ClassBar";
import type { Spread } from "./replies";
import { clamp } from "./selection";

const KEY_STEPS: Record<string, number> = {
  ArrowLeft: -1,
  ArrowDown: -1,
  ArrowRight: 1,
  ArrowUp: 1,
  PageDown: -10,
  PageUp: 10,
};

interface Props {
  spread: Spread;
  classes: string[];
  cuts: number[];
  onCuts: (cuts: number[], gesture?: string) => void;
}

export function Histogram({ spread: { low, high, median, start, end, bars }, classes, cuts, onCuts }: Props) {
  const plot = useRef<HTMLDivElement>(null);
  const [dragged, setDragged] = useState<{ index: number; value: number } | null>(null);
  const most = Math.max(...bars.map(total));
  const span = end - start || 1;
  const step = 10 ** Math.floor(Math.log10(span / 30));
  const across = (value: number) => `${low < high ? 100 * clamp((value - start) / span, 0, 1) : 50}%`;
  const withCut = (index: number, value: number) => cuts.map((cut, place) => (place === index ? value : cut));

  /** A round number near `value` that keeps a cut between its neighbours. */
  function settled(index: number, value: number): number {
    const [before, after] = [cuts[index - 1] ?? low - step, cuts[index + 1] ?? high];
    const round = Number(
      (Math.round(clamp(value, before + step, after - step) / step) * step).toPrecision(14),
    );
    return before < round && round < after ? round : (cuts[index] as number);
  }

  function drag(index: number, event: PointerEvent): void {
    const box = plot.current?.getBoundingClientRect();
    if (!box || !(event.currentTarget as Element).hasPointerCapture(event.pointerId)) return;
    setDragged({ index, value: settled(index, start + (span * (event.clientX - box.left)) / box.width) });
  }

  function drop(): void {
    if (dragged && dragged.value !== cuts[dragged.index]) onCuts(withCut(dragged.index, dragged.value));
    setDragged(null);
  }

  function nudge(index: number, event: KeyboardEvent): void {
    const steps = KEY_STEPS[event.key];
    if (!steps) return;
    event.preventDefault();
    onCuts(withCut(index, settled(index, (cuts[index] as number) + steps * step)), "cut");
  }

  return (
    <figure class="histogram">
      <div class="plot" ref={plot}>
        <span class="peak">{t("data.peak", { rows: most })}</span>
        {bars.map((counts, bar) => (
          <div key={bar} class="stack" title={inWords(counts, classes)}>
            {counts.map(
              (rows, index) =>
                rows > 0 && (
                  <span
                    key={index}
                    style={{ height: `${(85 * rows) / most}%`, background: colourIn(counts, index) }}
                  />
                ),
            )}
          </div>
        ))}
        <span class="median" style={{ left: across(median) }} />
        {cuts.map((cut, index) => {
          const value = dragged?.index === index ? dragged.value : cut;
          return (
            <div
              key={index}
              class="cut"
              role="slider"
              tabIndex={0}
              aria-label={t("data.cut", { number: count(index + 1) })}
              aria-valuemin={Math.min(low, value)}
              aria-valuemax={Math.max(high, value)}
              aria-valuenow={value}
              style={{ left: across(value) }}
              onPointerDown={(event) => event.currentTarget.setPointerCapture(event.pointerId)}
              onPointerMove={(event) => drag(index, event)}
              onPointerUp={drop}
              onPointerCancel={() => setDragged(null)}
              onKeyDown={(event) => nudge(index, event)}
              onBlur={endGesture}
            >
              <span>{value}</span>
            </div>
          );
        })}
      </div>
      <figcaption>
        <span>{t("data.lowest", { value: String(low) })}</span>
        <span>{t("data.median", { value: String(median) })}</span>
        <span>{t("data.highest", { value: String(high) })}</span>
      </figcaption>
    </figure>
  );
}
