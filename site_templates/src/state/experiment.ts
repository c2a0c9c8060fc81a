/** An experiment, and the changes that can be made to one. Each returns a new experiment. */

import type { ColumnSettings, Options, Path, Setup, TableData } from "../engine/protocol";
import { canonical, type Source } from "./sources";

export interface Experiment {
  source: Source;
  setup: Setup;
}

export const startFrom = (source: Source): Experiment => ({ source, setup: source.setup });

/** The experiment's cells, and a key that differs whenever they do. */
export const tableOf = ({ source }: Experiment): { key: string; data: TableData } => ({
  key: source.id,
  data: source.table,
});

/** Whether it is as its source opens. */
export const isUntouched = ({ source, setup }: Experiment): boolean =>
  setup === source.setup || canonical(setup) === canonical(source.setup);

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
