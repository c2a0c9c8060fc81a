/** A sample travelling down a tree, with the core's sentence for each step. */

import { useEffect, useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import type { Outline } from "../../engine/protocol";
import { percent, pick, t } from "../../state/language";
import type { Names } from "../../state/names";
import { Swatch } from "../classes";
import { edgesTo, nodeOf } from "../tree/shape";
import { TreeFigure } from "../tree/TreeFigure";
import type { Journey } from "./replies";

const STEP_MS = 500;
const MOST_SHARES = 30;

interface Props {
  tree: Outline;
  names: Names;
  journey?: Journey;
  /** Whether a newer journey is on its way. */
  stale: boolean;
}

export function JourneyFigure({ tree, names, journey, stale }: Props) {
  const steps = journey?.steps ?? [];
  const way = steps.map(({ node }) => node).join();
  const last = steps.length - 1;
  const [step, setStep] = useState(0);
  const [playing, setPlaying] = useState(false);
  const [looked, setLooked] = useState<number>();
  const go = (to: number, play: boolean) => {
    setStep(to);
    setPlaying(play);
    setLooked(undefined);
  };
  const replay = () => go(matchMedia("(prefers-reduced-motion: reduce)").matches ? last : 0, true);
  useLayoutEffect(replay, [tree, way]);
  useEffect(() => {
    if (!playing || step >= last) return;
    const timer = setTimeout(() => setStep(step + 1), STEP_MS);
    return () => clearTimeout(timer);
  }, [playing, step, way]);
  const list = useRef<HTMLOListElement>(null);
  useEffect(() => {
    const current = list.current?.querySelector<HTMLElement>("[aria-current=true]");
    if (current && playing) list.current?.scrollTo({ top: current.offsetTop - 44 });
  }, [step, journey]);
  const shares = step >= last ? journey?.shares : undefined;
  const flagged = useMemo(() => new Set(shares?.map(({ node }) => node)), [shares]);
  const here = looked ?? steps[Math.min(step, last)]?.node ?? 0;
  const className = (name: string) => (
    <>
      <Swatch index={tree.classes.indexOf(name)} />
      {names.value(tree.target, name)}
    </>
  );
  return (
    <div class="journey" aria-busy={stale} data-ending={journey && (journey.ending ?? "leaf")}>
      <TreeFigure {...{ tree, names, flagged }} selected={here} onSelect={setLooked}>
        <p class="journey-answer" aria-live="polite">
          <span class="aside">{names.column(tree.target)}</span>
          <b data-prediction>{journey ? className(journey.label) : "…"}</b>
          {journey?.ending && (
            <span class="tag">
              {t(journey.ending === "shared" ? "sandbox.weighted" : "sandbox.fallback")}
            </span>
          )}
          {last > 0 && (
            <button type="button" class="link" data-action="replay" onClick={replay}>
              {t("sandbox.replay")}
            </button>
          )}
        </p>
      </TreeFigure>
      <ol class="journey-steps" ref={list}>
        {steps.map(({ node, sentence }, index) => (
          <li key={node} class={index > step ? "ahead" : undefined} aria-current={index === step}>
            <button type="button" onClick={() => go(index, false)}>
              {pick(sentence)}
            </button>
          </li>
        ))}
        {journey?.shares
          .toSorted((a, b) => b.weight - a.weight)
          .slice(0, MOST_SHARES)
          .map(({ node, weight }) => (
            <li key={node} class="share" data-share={node} style={{ "--weight": weight }}>
              <button type="button" onClick={() => setLooked(node)}>
                <b>{percent(weight)}</b>{" "}
                {edgesTo(tree, node)
                  .slice(last)
                  .map(([parent, child]) => names.condition(parent, child.branch ?? ""))
                  .join(" › ")}{" "}
                → {className(nodeOf(tree, node).prediction)}
              </button>
            </li>
          ))}
        {journey && journey.shares.length > MOST_SHARES && (
          <li class="share aside">{t("figure.more", { count: journey.shares.length - MOST_SHARES })}</li>
        )}
      </ol>
    </div>
  );
}
