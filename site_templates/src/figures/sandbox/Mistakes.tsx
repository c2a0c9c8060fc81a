/** The confusion matrix and the scores. A cell opens its rows, and a row its way through the tree. */

import { useState } from "preact/hooks";
import { Pending } from "../../modules/tree/evaluate/Plan";
import { useEvaluation } from "../../modules/tree/evaluate/replies";
import { pick, t } from "../../state/language";
import { namesOf } from "../../state/names";
import type { View } from "../../state/store";
import { RowsTable } from "../RowsTable";
import { ConfusionMatrix, cellTitle } from "../scores/ConfusionMatrix";
import { Scores } from "../scores/Scores";
import type { Cell } from "../scores/types";
import { JourneyFigure } from "./JourneyFigure";

const MOST_TEST_ROWS = 200;

export function Mistakes({ view }: { view: View }) {
  const { latest, stale, ...ending } = useEvaluation(view, "evaluation.scores", {});
  const [picked, setPicked] = useState<{ reply: object; cell: Cell; row?: number }>();
  const reply = latest?.reply;
  if (!reply) return <Pending view={view} {...ending} />;
  const { cell, row } = (!stale && picked?.reply === reply && picked) || {};
  const names = namesOf(view.experiment);
  const classes = reply.classes.map((name) => names.value(view.tree.target, name));
  if (cell && row !== undefined) {
    const truth = classes[cell.truth] ?? "";
    return <RowPath key={row} {...{ view, row, truth }} onBack={() => setPicked({ reply, cell })} />;
  }
  return (
    <div class="mistakes" aria-busy={stale}>
      <p>
        {pick(reply.how)} {pick(reply.accuracies)}
      </p>
      <div class="evaluation-tables">
        <ConfusionMatrix
          classes={classes}
          matrix={reply.tree.matrix}
          chosen={cell}
          onCell={(next) => setPicked({ reply, cell: next })}
        />
        <Scores classes={classes} tree={reply.tree} baseline={reply.baseline} />
      </div>
      {cell ? (
        <CellRows
          key={`${cell.truth} ${cell.answer}`}
          {...{ view, cell, classes }}
          onRow={(next) => setPicked({ reply, cell, row: next })}
        />
      ) : (
        <>
          <p class="aside">{t("sandbox.press_cell")}</p>
          {reply.remarks.map((remark) => (
            <p key={remark.en} class="remark">
              {pick(remark)}
            </p>
          ))}
        </>
      )}
    </div>
  );
}

function CellRows(props: { view: View; cell: Cell; classes: string[]; onRow: (row: number) => void }) {
  const { view, cell, classes, onRow } = props;
  const rows = useEvaluation(view, "evaluation.cell", cell).latest?.reply;
  if (!rows) return <p class="aside">{t("evaluate.working")}</p>;
  const opener = (row: number, text: string) => (
    <button
      key={row}
      type="button"
      class="link"
      data-path={row}
      title={t("sandbox.path_of", { row: row + 1 })}
      onClick={() => onRow(row)}
    >
      {text}
    </button>
  );
  return (
    <section class="cell-rows" data-cell-rows>
      <b>{cellTitle(classes, cell, rows.length)}</b>
      {view.experiment.setup.evaluation.method === "test" ? (
        <p>
          {rows.slice(0, MOST_TEST_ROWS).map((row) => opener(row, String(row + 1)))}
          {rows.length > MOST_TEST_ROWS && t("figure.more", { count: rows.length - MOST_TEST_ROWS })}
        </p>
      ) : (
        <RowsTable view={view} rows={rows} mark={(row) => opener(row, t("sandbox.path"))} />
      )}
    </section>
  );
}

const focus = (button: HTMLElement | null) => button?.focus({ preventScroll: true });

function RowPath(props: { view: View; row: number; truth: string; onBack: () => void }) {
  const { view, row, truth, onBack } = props;
  const { latest, stale, ...ending } = useEvaluation(view, "evaluation.path", { row });
  return (
    <>
      <p class="row-path">
        <button type="button" data-action="back-to-rows" ref={focus} onClick={onBack}>
          {t("sandbox.back")}
        </button>
        {t("sandbox.scored_row", { row: row + 1, truth })}
      </p>
      {latest ? (
        <JourneyFigure {...latest.reply} names={namesOf(view.experiment)} stale={stale} />
      ) : (
        <Pending view={view} {...ending} />
      )}
    </>
  );
}
