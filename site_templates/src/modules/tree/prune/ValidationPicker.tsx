/** Picking the validation rows by hand: by ticking them, or by typing their numbers as a book gives them. */

import { useMemo } from "preact/hooks";
import { Field } from "../../../data/fields";
import { RowsTable } from "../../../figures/RowsTable";
import { alert } from "../../../state/alerts";
import { withValidation } from "../../../state/algorithm";
import { tableOf } from "../../../state/experiment";
import { t } from "../../../state/language";
import { change, experiment, type View } from "../../../state/store";
import type { ValidationRows } from "./replies";

const ascending = (rows: Iterable<number>) => [...rows].sort((a, b) => a - b);

export function ValidationPicker({ view, rows, growing }: ValidationRows & { view: View }) {
  const inUse = useMemo(() => ascending([...rows, ...growing]), [rows, growing]);
  const picked = experiment.value?.setup.validation.rows;
  const held = useMemo(() => new Set(picked ?? rows), [picked, rows]);
  const most = tableOf(view.experiment).data.rows;
  const pick = (next: Set<number>) => {
    const inTable = [...next].every((row) => Number.isInteger(row) && row >= 0 && row < most);
    if (inTable && inUse.some((row) => next.has(row)) && inUse.some((row) => !next.has(row)))
      change((each) => withValidation(each, { rows: ascending(next) }));
    else alert.value = { message: () => t("pruning.rows.refused", { most }) };
  };
  const toggle = (row: number, box: HTMLInputElement) => {
    const next = new Set(held);
    if (!next.delete(row)) next.add(row);
    box.checked = held.has(row); // It follows the experiment, which may refuse the change.
    pick(next);
  };
  const type = (text: string) =>
    pick(
      new Set(
        text
          .normalize("NFKC")
          .match(/[^\s,;、{}]+/g)
          ?.map((number) => Number(number) - 1),
      ),
    );
  return (
    <section class="pruning-part validation-rows">
      <h2>{t("pruning.rows.title", { held: rows.length, growing: growing.length })}</h2>
      <p class="aside">{t("pruning.rows.hint")}</p>
      <div class="numbers">
        <Field
          name="validation_rows"
          label={t("pruning.rows.numbers")}
          value={[...held].map((row) => row + 1).join(", ")}
          onCommit={type}
        />
        {picked && (
          <button type="button" onClick={() => change((each) => withValidation(each, { rows: null }))}>
            {t("pruning.rows.draw")}
          </button>
        )}
      </div>
      <RowsTable
        view={view}
        rows={inUse}
        mark={(row) => (
          <input
            type="checkbox"
            aria-label={t("pruning.rows.tick", { row: row + 1 })}
            checked={held.has(row)}
            onChange={(event) => toggle(row, event.currentTarget)}
          />
        )}
      />
    </section>
  );
}
