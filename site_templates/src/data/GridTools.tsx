/** Adding and deleting rows and columns at the selection. */

import { Icon, type IconName } from "../figures/Icon";
import { type Experiment, tableOf, withEdits } from "../state/experiment";
import { t } from "../state/language";
import { attempt, columnAt, withNewColumn, withoutColumn } from "./changes";
import { boundsOf, only, type Place, range, rowsIn, type Selection } from "./selection";

interface Props {
  experiment: Experiment;
  selection: Selection;
  select: (selection: Selection) => void;
}

export function GridTools({ experiment, selection, select }: Props) {
  const { rows } = tableOf(experiment).data;
  const { active } = selection;
  const { left, right } = boundsOf(selection);
  const chosen = rowsIn(selection, rows);
  const below = Math.min(active.row + 1, rows);
  // A new attribute goes before the target, which so stays last.
  const beside =
    active.column + Number(columnAt(experiment, active.column).name !== experiment.setup.settings.target);

  const tool = (
    action: string,
    icon: IconName,
    count: number,
    then: Place,
    update: (each: Experiment) => Experiment,
  ) => (
    <button
      type="button"
      class="quiet"
      data-action={action}
      disabled={!count}
      onClick={({ currentTarget }) => {
        attempt(update);
        select(only(then));
        currentTarget
          .closest(".data-table")
          ?.querySelector<HTMLElement>("[name=cell]")
          ?.focus({ preventScroll: true });
      }}
    >
      <Icon icon={icon} />
      {t(`data.${action}`, { count: count || 1 })}
    </button>
  );

  return (
    <div class="grid-tools">
      {tool("add_row", "plus", 1, { row: below, column: 0 }, (each) =>
        withEdits(each, { kind: "insert_rows", row: below, count: 1 }),
      )}
      {tool("add_column", "plus", 1, { row: -1, column: beside }, (each) => withNewColumn(each, beside))}
      {tool("delete_rows", "minus", chosen.count, { ...active, row: chosen.row }, (each) =>
        withEdits(each, { kind: "delete_rows", ...chosen }),
      )}
      {tool("delete_columns", "minus", right - left + 1, { ...active, column: left }, (each) =>
        range(left, right + 1).reduceRight((rest, index) => withoutColumn(rest, index), each),
      )}
      <span class="aside">{t("data.hint")}</span>
    </div>
  );
}
