/** How the tree does on rows that it did not learn from. */

import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { DepthChart } from "../../../figures/DepthChart";
import { RowsTable } from "../../../figures/RowsTable";
import { ConfusionMatrix, cellTitle } from "../../../figures/scores/ConfusionMatrix";
import { Scores } from "../../../figures/scores/Scores";
import type { Cell } from "../../../figures/scores/types";
import { Stage } from "../../../frame/Stage";
import { withOptions } from "../../../state/experiment";
import { pick, t } from "../../../state/language";
import { namesOf } from "../../../state/names";
import { change, endGesture, experiment, type View } from "../../../state/store";
import { Pending, Plan } from "./Plan";
import { useEvaluation } from "./replies";

const MOST_ROW_NUMBERS = 200;

export function EvaluateTab({ view, heading }: { view: View; heading: ComponentChildren }) {
  const { latest, stale, ...ending } = useEvaluation(view, "evaluation.scores", {});
  const [picked, setPicked] = useState<{ reply: object; cell: Cell }>();
  const reply = latest?.reply;
  const cell = !stale && picked && picked.reply === reply ? picked.cell : undefined;
  const names = namesOf(view.experiment);
  const classes = reply?.classes.map((name) => names.value(view.tree.target, name)) ?? [];
  const side = (
    <>
      <Plan view={view} reply={reply} />
      {cell && <CellRows key={`${cell.truth} ${cell.answer}`} {...{ view, cell, classes }} />}
    </>
  );
  if (!reply) {
    return (
      <Stage part={2} {...{ view, heading, side }}>
        <Pending view={view} {...ending} />
      </Stage>
    );
  }
  const { options, evaluation } = (experiment.value ?? view.experiment).setup;
  const deepest = reply.curve.held.length - 1;
  const depth = Math.min(options.max_depth ?? deepest, deepest);
  const limit = (to: number) => {
    if (to !== depth) change((each) => withOptions(each, { max_depth: to < deepest ? to : null }), "depth");
  };
  const held = t(evaluation.method === "test" ? "evaluate.test_curve" : "evaluate.held_curve");
  return (
    <Stage part={2} {...{ view, heading, side }}>
      <div class="evaluation" aria-busy={stale} data-verdict={reply.verdict} onPointerUp={endGesture}>
        <p class="narration" aria-live="polite" data-narration>
          {pick(reply.accuracies)} <b>{pick(reply.sentence)}</b>
        </p>
        <DepthChart
          curves={reply.curve}
          labels={{ training: t("evaluate.training_curve"), held }}
          depth={depth}
          onDepth={limit}
        >
          <label>
            {t(reply.curve.unpruned ? "evaluate.depth_unpruned" : "evaluate.depth")}
            <input
              type="range"
              name="depth"
              max={deepest}
              value={depth}
              onInput={({ currentTarget }) => limit(currentTarget.valueAsNumber)}
              onChange={endGesture}
            />
            <b>{depth}</b>
          </label>
        </DepthChart>
        {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a region that scrolls must be reachable by keyboard */}
        <section class="evaluation-tables" aria-label={t("scores.matrix")} tabIndex={0}>
          <ConfusionMatrix
            classes={classes}
            matrix={reply.tree.matrix}
            chosen={cell}
            onCell={(next) => setPicked({ reply, cell: next })}
          />
          <Scores classes={classes} tree={reply.tree} baseline={reply.baseline} />
        </section>
      </div>
    </Stage>
  );
}

const reveal = (element: HTMLElement | null) => element?.scrollIntoView({ block: "nearest" });

function CellRows({ view, cell, classes }: { view: View; cell: Cell; classes: string[] }) {
  const rows = useEvaluation(view, "evaluation.cell", cell).latest?.reply;
  if (!rows) return null;
  const numbers = rows.slice(0, MOST_ROW_NUMBERS).map((row) => row + 1);
  return (
    <section class="plan" data-cell-rows ref={reveal}>
      <h2>{cellTitle(classes, cell, rows.length)}</h2>
      {view.experiment.setup.evaluation.method === "test" ? (
        <p>
          {t("evaluate.test_rows", { rows: numbers.join(", ") + (rows.length > numbers.length ? " …" : "") })}
        </p>
      ) : (
        <RowsTable view={view} rows={rows} />
      )}
    </section>
  );
}
