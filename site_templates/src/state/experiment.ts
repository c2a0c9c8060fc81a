/** An experiment, and the changes that can be made to one. Each returns a new experiment. */

import type { ColumnSettings, Options, Path, Setup, TableData } from "../engine/protocol";
import { canonical, newId } from "./digest";
import { applied, type Edit } from "./edits";
import type { Case, Source } from "./sources";

export interface Experiment {
  /** Stays the same through changes: it names the experiment in the browser's storage. */
  id: string;
  source: Source;
  edits: readonly Edit[];
  setup: Setup;
}

export const startFrom = (source: Source): Experiment => ({
  id: newId(),
  source,
  edits: [],
  setup: source.setup,
});

interface KeyedTable {
  /** Differs whenever the cells do. */
  key: string;
  data: TableData;
}

/** Only the last few edited tables are kept; undo makes an older one again from its edits. */
const EDITED_TABLES_KEPT = 4;
const edited = new Map<readonly Edit[], KeyedTable>();

function keep(edits: readonly Edit[], table: KeyedTable): KeyedTable {
  edited.delete(edits);
  edited.set(edits, table);
  if (edited.size > EDITED_TABLES_KEPT) edited.delete(edited.keys().next().value as Edit[]);
  return table;
}

/** The experiment's cells as edited. */
export function tableOf({ source, edits }: Experiment): KeyedTable {
  if (!edits.length) return { key: source.id, data: source.table };
  return keep(edits, edited.get(edits) ?? { key: newId(), data: applied(source.table, edits) });
}

/** The experiment with more edits. The caller keeps the settings in step. Throws `BadEdit`. */
export function withEdits(experiment: Experiment, ...more: Edit[]): Experiment {
  const edits = [...experiment.edits, ...more];
  keep(edits, { key: newId(), data: applied(tableOf(experiment).data, more) });
  const { validation } = experiment.setup;
  if (!validation.rows) return { ...experiment, edits };
  const rows = more.reduce(movedRows, validation.rows);
  return withSetup(
    { ...experiment, edits },
    { validation: { ...validation, rows: rows.length ? rows : null } },
  );
}

/** Where some rows are after an edit, less any that it deletes. */
function movedRows(rows: number[], edit: Edit): number[] {
  if (edit.kind === "insert_rows") return rows.map((row) => (row < edit.row ? row : row + edit.count));
  if (edit.kind !== "delete_rows") return rows;
  return rows.flatMap((row) =>
    row < edit.row ? [row] : row < edit.row + edit.count ? [] : [row - edit.count],
  );
}

const isJust = ({ edits, setup }: Experiment, wanted: Setup): boolean =>
  !edits.length && (setup === wanted || canonical(setup) === canonical(wanted));

/** Whether it is as its source opens. */
export const isUntouched = (experiment: Experiment): boolean => isJust(experiment, experiment.source.setup);

/** Its table's case, if it is just that. */
export function unchangedCase(experiment: Experiment): Case | undefined {
  const study = experiment.source.case;
  return study && isJust(experiment, study.setup) ? study : undefined;
}

/** Whether it holds none of the reader's work: it is its table as that opens, or its table's case. */
export const isAsBuilt = (experiment: Experiment): boolean =>
  isUntouched(experiment) || !!unchangedCase(experiment);

export const withSetup = (experiment: Experiment, setup: Partial<Setup>): Experiment => ({
  ...experiment,
  setup: { ...experiment.setup, ...setup },
});

export const withOptions = (experiment: Experiment, options: Partial<Options>): Experiment =>
  withSetup(experiment, { options: { ...experiment.setup.options, ...options } });

export function withColumn(
  experiment: Experiment,
  name: string,
  change: Partial<ColumnSettings>,
): Experiment {
  const { settings } = experiment.setup;
  const columns = settings.columns.map((column) =>
    column.name === name ? { ...column, ...change } : column,
  );
  return withSetup(experiment, { settings: { ...settings, columns } });
}

/** Lets the algorithm choose again at a node and everywhere below it. */
export function withoutForced(experiment: Experiment, path: Path): Experiment {
  const key = canonical(path);
  const forced = experiment.setup.forced.filter((each) => canonical(each.path.slice(0, path.length)) !== key);
  return withSetup(experiment, { forced });
}

export function withForced(
  experiment: Experiment,
  path: Path,
  attribute: string,
  threshold: number | null = null,
): Experiment {
  const { forced } = withoutForced(experiment, path).setup;
  return withSetup(experiment, { forced: [...forced, { path, attribute, threshold }] });
}
