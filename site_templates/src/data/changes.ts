/** Changes to a table's shape and names, with the settings and forced splits kept in step. */

import type { ColumnSettings, Forced, Path } from "../engine/protocol";
import { alert } from "../state/alerts";
import { BadEdit } from "../state/edits";
import { type Experiment, tableOf, withColumn, withEdits, withSetup } from "../state/experiment";
import { t } from "../state/language";
import { namesOf } from "../state/names";
import { change } from "../state/store";
import type { Value } from "./replies";
import { cleaned, storedValue } from "./typing";

/** A change that cannot be made, with the label that says why. */
class Refusal extends Error {
  constructor(
    readonly label: string,
    readonly column = "",
  ) {
    super(label);
  }
}

/** Makes a change, or tells the reader why not. */
export function attempt(update: (current: Experiment) => Experiment): void {
  try {
    change(update);
  } catch (error) {
    if (!(error instanceof Refusal || error instanceof BadEdit)) throw error;
    const { label, column } = error instanceof Refusal ? error : new Refusal("data.refused.size");
    alert.value = { message: () => t(label, { name: column }) };
  }
}

export const columnAt = (experiment: Experiment, index: number): ColumnSettings =>
  experiment.setup.settings.columns[index] as ColumnSettings;

function withColumns(experiment: Experiment, columns: ColumnSettings[], target: string): Experiment {
  return withSetup(experiment, { settings: { ...experiment.setup.settings, columns, target } });
}

function withPaths(experiment: Experiment, step: (step: Path[number]) => Path[number]): Experiment {
  const moved = (each: Forced): Forced => ({
    ...each,
    path: each.path.map(step),
    attribute: step([each.attribute, ""])[0],
  });
  return withSetup(experiment, { forced: experiment.setup.forced.map(moved) });
}

/** Reads a column another way. Splits forced on it, or below it, no longer mean the same and are dropped. */
export function reread(experiment: Experiment, name: string, how: Partial<ColumnSettings>): Experiment {
  const forced = experiment.setup.forced.filter(
    ({ attribute, path }) => attribute !== name && path.every(([asked]) => asked !== name),
  );
  return withColumn(withSetup(experiment, { forced }), name, how);
}

export const withTarget = (experiment: Experiment, name: string): Experiment =>
  withColumns(reread(experiment, name, {}), experiment.setup.settings.columns, name);

function isTaken(experiment: Experiment, name: string, except?: number): boolean {
  const { names, labels } = tableOf(experiment).data;
  const calledSo = (other: string) =>
    other === name ||
    (Object.hasOwn(labels.columns, other) && Object.values(labels.columns[other] ?? {}).includes(name));
  return names.some((other, index) => index !== except && calledSo(other));
}

export function withNewColumn(experiment: Experiment, index: number): Experiment {
  const { columns, target } = experiment.setup.settings;
  const numbered = (number: number) => t("data.new_column", { number: String(number) });
  let number = columns.length;
  while (isTaken(experiment, numbered(number))) number++;
  const name = numbered(number);
  const added: ColumnSettings = {
    name,
    kind: "categorical",
    use: true,
    identifier: false,
    codes: false,
    decimal: ".",
    merge_case: false,
    order: [],
    bins: null,
  };
  const edited = withEdits(experiment, { kind: "insert_column", column: index, name });
  return withColumns(edited, [...columns.slice(0, index), added, ...columns.slice(index)], target);
}

/** If the target goes, the last column that is left takes its place. */
export function withoutColumn(experiment: Experiment, index: number): Experiment {
  const { columns, target } = experiment.setup.settings;
  const { name } = columnAt(experiment, index);
  const rest = columns.filter((column) => column.name !== name);
  const last = rest.at(-1);
  if (!last) throw new Refusal("data.refused.last_column");
  const edited = withEdits(reread(experiment, name, {}), { kind: "delete_column", column: index });
  const shorter = withColumns(edited, rest, target);
  return name === target ? withTarget(shorter, last.name) : shorter;
}

export function withColumnName(experiment: Experiment, index: number, text: string): Experiment {
  const [old, name] = [columnAt(experiment, index).name, cleaned(text)];
  if (name === old || name === namesOf(experiment).column(old)) return experiment;
  if (!name) throw new Refusal("data.refused.no_name");
  if (isTaken(experiment, name, index)) throw new Refusal("data.refused.taken", name);
  const edited = withEdits(experiment, { kind: "rename", column: index, name });
  const renamed = (each: string) => (each === old ? name : each);
  const { columns, target } = edited.setup.settings;
  return withColumns(
    withPaths(edited, ([attribute, branch]) => [renamed(attribute), branch]),
    columns.map((column) => ({ ...column, name: renamed(column.name) })),
    renamed(target),
  );
}

function withBranches(
  experiment: Experiment,
  name: string,
  order: string[],
  renamed: (value: string) => string,
): Experiment {
  return withColumn(
    withPaths(experiment, ([attribute, branch]) => [
      attribute,
      attribute === name ? renamed(branch) : branch,
    ]),
    name,
    { order: [...new Set(order.map(renamed))].filter(Boolean) },
  );
}

/** Renames a value in every row; it keeps its place among `values`. Another value's name merges the two. */
export function withValueName(
  experiment: Experiment,
  index: number,
  values: Value[],
  value: Value,
  text: string,
): Experiment {
  const { name } = columnAt(experiment, index);
  const to = storedValue(experiment, name, text);
  const edited = withEdits(experiment, { kind: "replace", column: index, from: value.cells, to });
  const order = [...columnAt(experiment, index).order, ...values.map((each) => each.name)];
  return withBranches(edited, name, order, (each) => (each === value.name ? to : each));
}

/** Writes a block of cells, adding the rows and columns that it needs. Row -1 is the header. */
export function withCells(
  experiment: Experiment,
  row: number,
  column: number,
  block: string[][],
): Experiment {
  let next = experiment;
  const end = column + block.reduce((widest, line) => Math.max(widest, line.length), 0);
  for (let index = next.setup.settings.columns.length; index < end; index++)
    next = withNewColumn(next, index);
  const [header, lines] = row < 0 ? [block[0] ?? [], block.slice(1)] : [[], block];
  for (const [across, name] of header.entries()) next = withColumnName(next, column + across, name);
  if (!lines.length) return next;
  const [top, { rows }] = [Math.max(row, 0), tableOf(next).data];
  const count = top + lines.length - rows;
  if (count > 0) next = withEdits(next, { kind: "insert_rows", row: rows, count });
  const cells = lines.map((line) =>
    line.map((text, across) => storedValue(next, columnAt(next, column + across).name, text)),
  );
  return withEdits(next, { kind: "write", row: top, column, cells });
}
