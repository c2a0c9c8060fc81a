/** An experiment as it is stored: in the browser, in a file and in a link. docs/formats.md describes it. */

import { boot } from "../boot";
import type { Path, Setup, TableData, Text } from "../engine/protocol";
import { PageError } from "../state/alerts";
import { ask } from "../state/client";
import { digest } from "../state/digest";
import type { Edit } from "../state/edits";
import { type Experiment, isAsBuilt, startFrom, tableOf } from "../state/experiment";
import { LANGUAGES } from "../state/language";
import { builtSource, ownSource, type Source } from "../state/sources";

export const FORMAT = 1;

/** A table as it was opened. A built-in one is copied too, so that it outlives a change to the lab. */
export interface SavedTable {
  title: Text;
  dataset?: string;
  table: TableData;
  setup: Setup;
}

/** What the reader did to a table. */
export interface Changes {
  edits: readonly Edit[];
  setup: Setup;
  selected: Path;
}

export interface SavedExperiment extends Changes {
  id: string;
  /** The key of its `SavedTable`. */
  table: string;
  title: Text;
  rows: number;
  /** When it last changed, in milliseconds since 1970. */
  time: number;
}

declare module "../engine/protocol" {
  interface Methods {
    "saved.setup": [NoArgs, Setup];
  }
}

const keys = new WeakMap<Source, string>();

export function saveTable(source: Source): [key: string, table: SavedTable] {
  const { title, dataset, table, setup } = source;
  const saved = { title, dataset: dataset?.id, table, setup };
  const key = keys.get(source) ?? digest(saved);
  keys.set(source, key);
  return [key, saved];
}

export function saveExperiment(experiment: Experiment, selected: Path, id: string): SavedExperiment {
  const { source, edits, setup } = experiment;
  const { rows } = tableOf(experiment).data;
  return {
    id,
    table: saveTable(source)[0],
    title: source.title,
    rows,
    edits,
    setup,
    selected,
    time: Date.now(),
  };
}

/** Equal for two saved experiments that differ at most in their selection. */
export const contentOf = ({ table, edits, setup }: SavedExperiment): string => digest([table, edits, setup]);

export const cellsDigest = ({ names, columns }: TableData): string => digest([names, columns]);

/** The lab's own table if it still has these cells, and otherwise the copy. */
export async function restoreSource({ title, dataset: id, table, setup }: SavedTable): Promise<Source> {
  const dataset = boot.datasets.find((each) => each.id === id);
  const built = dataset && (await builtSource(dataset));
  if (built && cellsDigest(built.table) === cellsDigest(table)) return built;
  const source = ownSource(title, table, setup);
  return { ...source, setup: await ask(startFrom(source), "saved.setup", {}) };
}

/** The experiment that some changes make of a table. The core checks the setup and fills in what it lacks. */
export async function restoreExperiment(source: Source, { edits, setup }: Changes): Promise<Experiment> {
  const unchecked = { ...startFrom(source), edits, setup };
  if (isAsBuilt(unchecked)) return unchecked;
  try {
    tableOf(unchecked);
  } catch {
    throw new PageError("keeping.damaged");
  }
  return { ...unchecked, setup: await ask(unchecked, "saved.setup", {}) };
}

export const isRecord = (value: unknown): value is Record<string, unknown> =>
  typeof value === "object" && value !== null && !Array.isArray(value);

const isStrings = (value: unknown): value is string[] =>
  Array.isArray(value) && value.every((each) => typeof each === "string");

const isText = (value: unknown) => isRecord(value) && isStrings(LANGUAGES.map((each) => value[each]));

export const isChanges = (value: Record<string, unknown>): boolean =>
  Array.isArray(value.edits) &&
  isRecord(value.setup) &&
  Array.isArray(value.selected) &&
  value.selected.every((step) => isStrings(step) && step.length === 2);

export const isSavedExperiment = (value: unknown): value is SavedExperiment =>
  isRecord(value) &&
  isChanges(value) &&
  isStrings([value.id, value.table]) &&
  isText(value.title) &&
  Number.isInteger(value.rows) &&
  typeof value.time === "number" &&
  !Number.isNaN(new Date(value.time).getTime());

export const isSavedTable = (value: unknown): value is SavedTable =>
  isRecord(value) &&
  isText(value.title) &&
  isRecord(value.setup) &&
  isRecord(value.table) &&
  isStrings(value.table.names) &&
  isStrings(value.table.columns);

/** The object in some JSON, if it is of a format that this lab reads. */
export function readVersioned(json: string): Record<string, unknown> {
  let data: unknown;
  try {
    data = JSON.parse(json);
  } catch {
    throw new PageError("keeping.damaged");
  }
  if (!isRecord(data) || typeof data.format !== "number") throw new PageError("keeping.not_work");
  if (data.format > FORMAT) throw new PageError("keeping.newer", { format: data.format });
  return data;
}
