/** Stage 4: the tree as far as one node; then its whole growth, with purity rising in step. */

import { useMemo, useState } from "preact/hooks";
import { Legend } from "../../figures/classes";
import { Player } from "../../figures/Player";
import { edgesTo } from "../../figures/tree/shape";
import { TreeFigure } from "../../figures/tree/TreeFigure";
import { pick, t } from "../../state/language";
import { namesOf } from "../../state/names";
import { select, selected, type View } from "../../state/store";
import { useReply } from "../../state/useReply";
import { STEP_MS, useGrowthStep } from "../tree/growth";
import { AskedTree } from "./AskedTree";
import { PurityChart } from "./PurityChart";
import type { StageProps } from "./replies";

export function GrowStage({ view, question: { node }, revealed }: StageProps) {
  const progress = useMemo(() => {
    const above = new Set(edgesTo(view.tree, node).map(([parent]) => parent.id));
    return (id: number) => (above.has(id) ? "settled" : "open");
  }, [view.tree, node]);
  if (revealed) return <Growing key={view.tree} view={view} />;
  return <AskedTree {...{ view, node, progress }} words={t(node ? "guide.grow.asked" : "guide.grow.root")} />;
}

function Growing({ view: { experiment, tree } }: { view: View }) {
  const [step, setStep] = useState(0);
  const [playing, setPlaying] = useState(() => !matchMedia("(prefers-reduced-motion: reduce)").matches);
  const [inspected, setInspected] = useState(false);
  const { node, line, progress } = useGrowthStep(tree, step);
  const focus = inspected ? selected.value : node;
  const detail = useReply(experiment, "tree.node", { node: focus });
  const told = inspected ? detail?.verdict : line;
  const sentence = told === "done" ? tree.conclusion : told && detail?.sentences[told];
  const names = namesOf(experiment);
  const goTo = (next: number) => {
    setInspected(false);
    setStep(next);
  };
  const inspect = (id: number) => {
    setPlaying(false);
    setInspected(true);
    select(id);
  };
  return (
    <>
      <p class="narration" aria-live={playing ? "off" : "polite"} data-narration>
        {sentence && pick(sentence)}
      </p>
      <TreeFigure {...{ tree, names, progress }} selected={focus} onSelect={inspect}>
        <Legend tree={tree} names={names} />
      </TreeFigure>
      <PurityChart view={{ experiment, tree }} step={step} />
      <Player
        {...{ step, playing }}
        steps={tree.steps.length}
        onStep={goTo}
        onPlaying={setPlaying}
        milliseconds={sentence ? STEP_MS : null}
        invitation={t("tree.watch")}
      />
    </>
  );
}
