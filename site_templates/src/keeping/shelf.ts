/** The reader's saved experiments. What the browser will not store stays on the shelf until the tab closes. */

import { computed, signal } from "@preact/signals";
import { alert, PageError } from "../state/alerts";
import { newId } from "../state/digest";
import { t } from "../state/language";
import * as database from "./database";
import { contentOf, type SavedExperiment, type SavedTable } from "./format";

type Entry = [SavedExperiment, SavedTable];

const stored = signal<SavedExperiment[]>([]);
const unstored = signal<Entry[]>([]);

/** Newest first. */
export const shelf = computed(() => {
  const all = [...stored.value, ...unstored.value.map(([saved]) => saved)];
  return [...new Map(all.map((saved) => [saved.id, saved])).values()].sort((a, b) => b.time - a.time);
});

const lastFailure = signal<"full" | "refused">("refused");

/** The keys of the drafts that the browser would not store. */
export const draftsUnstored = signal<string[]>([]);

/** Why some of the work is not stored, if so. */
export const storageProblem = computed(() =>
  unstored.value.length || draftsUnstored.value.length ? lastFailure.value : null,
);

/** Records why a write failed, and tells the reader unless they know already. */
export function noteFailure(error: unknown): void {
  const isFirst = !storageProblem.peek();
  lastFailure.value = error instanceof Error && error.name === "QuotaExceededError" ? "full" : "refused";
  if (isFirst) alert.value = { message: () => t(`keeping.${lastFailure.value}`), lasting: true };
}

/** Catches up with what other tabs have stored. */
export async function refreshShelf(): Promise<void> {
  stored.value = await database.readExperiments().catch(() => stored.peek());
}

export async function tableFor({ table: key }: SavedExperiment): Promise<SavedTable> {
  const table =
    unstored.peek().find(([saved]) => saved.table === key)?.[1] ?? (await database.readTable(key));
  if (!table) throw new PageError("keeping.gone");
  return table;
}

/**
 * Saves an experiment over the version whose content was `replacing`. If another tab has changed that
 * version meanwhile, both are kept. The result is the id that it was saved under.
 */
export async function shelve(saved: SavedExperiment, table: SavedTable, replacing?: string): Promise<string> {
  const others = () => unstored.peek().filter(([other]) => other.id !== saved.id);
  try {
    const written = await database.write(saved, table, (there) => contentOf(there) === replacing);
    unstored.value = others();
    if (!written) return await shelve({ ...saved, id: newId() }, table);
    await refreshShelf();
  } catch (error) {
    noteFailure(error);
    unstored.value = [...others(), [saved, table]];
  }
  return saved.id;
}

export async function discard(saved: SavedExperiment): Promise<void> {
  unstored.value = unstored.peek().filter(([other]) => other.id !== saved.id);
  if (stored.peek().some(({ id }) => id === saved.id)) await database.erase(saved);
  await refreshShelf();
}
