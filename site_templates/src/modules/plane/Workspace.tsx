/** The plot, the tree and the tools of the chosen tab, for one partition. */

import type { ComponentChildren } from "preact";
import { useCallback, useMemo, useState } from "preact/hooks";
import { attempt } from "../../data/changes";
import { Legend } from "../../figures/classes";
import { DepthChart } from "../../figures/DepthChart";
import { Player } from "../../figures/Player";
import { PlaneFigure } from "../../figures/plane/PlaneFigure";
import { isCrowded } from "../../figures/plane/Points";
import type { Along, Pair, Partition, PlaneArgs } from "../../figures/plane/partition";
import { edgesTo, nodeAt, pathTo } from "../../figures/tree/shape";
import { TreeFigure } from "../../figures/tree/TreeFigure";
import { Stage } from "../../frame/Stage";
import { report } from "../../state/alerts";
import { ask } from "../../state/client";
import { type Experiment, tableOf, withForced } from "../../state/experiment";
import { pick, t } from "../../state/language";
import { namesOf } from "../../state/names";
import { experiment as latest, selectedPath, type View } from "../../state/store";
import { useReply } from "../../state/useReply";
import { Comparison } from "../tree/Comparison";
import { Controls, columnsOf } from "./Controls";
import { Cutter, nearest } from "./Cutter";
import { Generator } from "./Generator";
import { PointLayer } from "./PointLayer";
import { PointTools } from "./PointTools";
import { withPlace, withPoint } from "./points";

export type Tab = "cuts" | "points" | "overfitting";

const STEP_MS = 2600;
const CURVE_ROOM: Pair<number> = [64, 72];

export interface Shown {
  experiment: Experiment;
  args: PlaneArgs;
  plane: Partition;
}

interface Props extends Shown {
  view: View;
  heading: ComponentChildren;
  tab: Tab;
  depth: number | undefined;
  waiting: boolean;
  choose: (args: PlaneArgs) => void;
  reshuffle: () => void;
}

export function Workspace({
  view,
  heading,
  tab,
  experiment,
  args,
  plane,
  depth,
  waiting,
  choose,
  reshuffle,
}: Props) {
  const { tree, holdout, contest } = plane;
  const names = namesOf(experiment);
  const [position, setPosition] = useState<{ plane: Partition; step: number } | null>(null);
  const [playing, setPlaying] = useState(false);
  const [wantedBrush, setBrush] = useState(0);
  const [picked, setPicked] = useState<number | null>(null);
  const brush = Math.min(wantedBrush, tree.classes.length - 1);

  const inner = useMemo(
    () => tree.nodes.filter((node) => node.attribute !== null).map((node) => node.id),
    [tree],
  );
  const step = tab === "cuts" && position?.plane === plane ? position.step : inner.length;
  const grownTo = step < inner.length ? (inner[step - 1] ?? -1) : Infinity;
  const progress = useMemo(
    () =>
      step < inner.length
        ? (node: number) => (node > grownTo && tree.nodes[node]?.attribute !== null ? "open" : "settled")
        : undefined,
    [tree, grownTo],
  );
  const node = nodeAt(tree, selectedPath.value);
  const way = useMemo(() => new Set(edgesTo(tree, node).map(([parent]) => parent.id)), [tree, node]);
  const detail = useReply(experiment, "plane.node", tab === "cuts" && !waiting ? { ...args, node } : null);
  const select = useCallback(
    (id: number) => {
      setPlaying(false);
      selectedPath.value = pathTo(tree, id);
    },
    [tree],
  );
  const goTo = (next: number) => {
    setPosition({ plane, step: next });
    selectedPath.value = pathTo(tree, inner[next - 1] ?? 0);
  };

  /** Makes a change, and keeps the axes although it may make another pair the most telling. */
  const edit = (update: (current: Experiment) => Experiment) => {
    const current = latest.peek();
    // Until a deletion is drawn, the points on screen stand for the wrong rows.
    if (current?.source !== experiment.source || tableOf(current).data.rows < tableOf(experiment).data.rows)
      return;
    attempt(update);
    choose({ columns: columnsOf(plane) });
  };
  const cut = (id: number, along: Along, at: number) =>
    ask(experiment, "plane.node", { ...args, node: id }).then(({ gains }) => {
      const [made, { name }] = [nearest(gains[along], at), plane.axes[along]];
      if (made && name !== null) edit((each) => withForced(each, pathTo(tree, id), name, made.threshold));
    }, report);
  const add = (at: Pair<number>) =>
    edit((each) => {
      setPicked(tableOf(each).data.rows);
      return withPoint(each, plane, at, brush);
    });

  const atNode = step === 0 && inner.length ? plane.uncut : detail?.sentence;
  const sentence = { cuts: atNode, points: plane.overview, overfitting: holdout?.sentence }[tab];
  const side = (
    <div class="plane-side">
      <Generator experiment={view.experiment} />
      {contest ? (
        <div>
          <Comparison tree={tree} own={contest.own} />
          <p data-verdict>{pick(contest.verdict)}</p>
        </div>
      ) : (
        tab !== "points" && step === inner.length && <p data-overview>{pick(plane.overview)}</p>
      )}
      <TreeFigure {...{ tree, names, progress }} selected={node} flagged={way} onSelect={select} />
    </div>
  );
  return (
    <Stage part={tab === "overfitting" ? 1 : 0} {...{ view, heading, side }}>
      <div class="plane-module" aria-busy={waiting}>
        <Controls
          {...{ plane, names }}
          depth={Math.min(depth ?? plane.depth, plane.deepest)}
          onChoose={choose}
        />
        <p class="narration" aria-live={playing ? "off" : "polite"} data-narration>
          {sentence && pick(sentence)}
        </p>
        <div class="plane-row">
          <Legend tree={tree} names={names} />
          <span class="aside hint">{t(`plane.hints.${hintFor(tab, plane)}`)}</span>
        </div>
        <PlaneFigure
          {...{ plane, names, grownTo }}
          selected={tab === "points" ? null : node}
          onSelect={select}
          room={tab === "cuts" ? CURVE_ROOM : undefined}
        >
          {(frame) =>
            tab === "cuts" ? (
              <Cutter
                {...{ plane, frame, names, node, grownTo }}
                gains={detail?.gains}
                onSelect={select}
                onCut={cut}
              />
            ) : (
              tab === "points" && (
                <PointLayer
                  {...{ plane, frame, picked }}
                  onPick={setPicked}
                  onAdd={add}
                  onMove={(row, to, from) => edit((each) => withPlace(each, plane, row, to, from))}
                />
              )
            )
          }
        </PlaneFigure>
        {tab === "cuts" && (
          <Player
            {...{ step, playing }}
            steps={inner.length + 1}
            onStep={goTo}
            onPlaying={setPlaying}
            milliseconds={sentence ? STEP_MS : null}
            invitation={t("plane.watch")}
          />
        )}
        {tab === "points" && (
          <PointTools
            {...{ experiment, plane, brush, picked }}
            onBrush={setBrush}
            onPick={setPicked}
            onAdd={() => add([0.5, 0.5])}
            onEdit={edit}
          />
        )}
        {tab === "overfitting" && !!holdout?.held.length && (
          <div class="plane-foot">
            <DepthChart
              curves={holdout}
              labels={{ training: t("plane.training"), held: t("plane.held") }}
              depth={plane.depth}
              onDepth={(to) => choose({ depth: to })}
            >
              <button type="button" class="small" data-action="reshuffle" onClick={reshuffle}>
                {t("plane.reshuffle")}
              </button>
            </DepthChart>
          </div>
        )}
      </div>
    </Stage>
  );
}

function hintFor(tab: Tab, plane: Partition): string {
  if (tab === "cuts" && !plane.axes.some((axis) => axis.scale)) return "bands";
  return tab === "overfitting" && isCrowded(plane) ? "crowded" : tab;
}
