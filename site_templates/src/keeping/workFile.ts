/** All of the reader's work as one file, to keep or to hand in. */

import { download } from "../figures/download";
import { PageError } from "../state/alerts";
import { digest, newId } from "../state/digest";
import { t } from "../state/language";
import { experiment, selectedPath } from "../state/store";
import { allSaved, openId } from "./autosave";
import { type Draft, drafts, isDraft, replaceDraft } from "./drafts";
import {
  contentOf,
  FORMAT,
  isRecord,
  isSavedExperiment,
  isSavedTable,
  readVersioned,
  restoreExperiment,
  restoreSource,
  type SavedExperiment,
  type SavedTable,
  saveExperiment,
  saveTable,
} from "./format";
import { refreshShelf, shelf, shelve, tableFor } from "./shelf";

export const isWorkFile = (file: File): boolean => /\.json$/i.test(file.name);

/** The open experiment comes first. */
export async function saveWorkFile(): Promise<void> {
  await allSaved();
  await refreshShelf();
  const current = experiment.peek();
  const others = shelf.peek().filter(({ id }) => id !== openId.peek());
  const tables = new Map(current ? [saveTable(current.source)] : []);
  for (const saved of others) if (!tables.has(saved.table)) tables.set(saved.table, await tableFor(saved));
  const experiments = [
    ...(current ? [saveExperiment(current, selectedPath.peek(), current.id)] : []),
    ...others,
  ];
  const work = {
    kind: "id3lab-work",
    format: FORMAT,
    experiments,
    tables: Object.fromEntries(tables),
    drafts: Object.fromEntries(drafts.peek()),
  };
  download(`${t("keeping.file_name")}.json`, new Blob([JSON.stringify(work)], { type: "application/json" }));
}

/** Adds a file's experiments to the shelf, replacing none, or none if any is damaged. The result is the one that was open. */
export async function addWorkFile(file: File): Promise<SavedExperiment> {
  const { kind, experiments, tables, drafts: written = {} } = readVersioned(await file.text());
  if (kind !== "id3lab-work") throw new PageError("keeping.not_work");
  if (!Array.isArray(experiments) || !experiments.length || !isRecord(tables))
    throw new PageError("keeping.damaged");
  const texts = isRecord(written) ? Object.entries(written) : null;
  if (!texts?.every(([, each]) => isDraft(each))) throw new PageError("keeping.damaged");
  const entries = experiments.map((saved): [SavedExperiment, SavedTable] => {
    const table = isSavedExperiment(saved) && tables[saved.table];
    if (!isSavedTable(table)) throw new PageError("keeping.damaged");
    // The key is worked out afresh, so that a file cannot put its table in the place of another.
    return [{ ...saved, id: newId(), table: digest(table) }, table];
  });
  for (const [saved, table] of entries) await restoreExperiment(await restoreSource(table), saved);
  await allSaved();
  const added: SavedExperiment[] = [];
  for (const [saved, table] of entries) {
    const same = shelf.peek().find((other) => contentOf(other) === contentOf(saved));
    added.push({ ...saved, id: same?.id ?? (await shelve(saved, table)) });
  }
  for (const [key, { text, earlier }] of texts as [string, Draft][]) replaceDraft(key, text, earlier);
  return added[0] as SavedExperiment;
}
