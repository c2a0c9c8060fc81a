/** The browser's store of saved experiments and their tables, which all tabs share. */

import { type DBSchema, type IDBPDatabase, type IDBPTransaction, openDB } from "idb";
import { storageName } from "../state/preferences";
import { FORMAT, type SavedExperiment, type SavedTable } from "./format";

interface Schema extends DBSchema {
  experiments: { key: string; value: SavedExperiment };
  tables: { key: string; value: SavedTable };
}

let opened: Promise<IDBPDatabase<Schema>> | undefined;

async function database(): Promise<IDBPDatabase<Schema>> {
  opened ??= openDB<Schema>(storageName("work"), FORMAT, {
    upgrade(created) {
      created.createObjectStore("experiments", { keyPath: "id" });
      created.createObjectStore("tables");
    },
  });
  return opened;
}

export const readExperiments = async () => (await database()).getAll("experiments");

export const readTable = async (key: string) => (await database()).get("tables", key);

/** Stores an experiment and its table, unless `mayReplace` refuses what is there. Says whether it did. */
export async function write(
  saved: SavedExperiment,
  table: SavedTable,
  mayReplace: (stored: SavedExperiment) => boolean,
): Promise<boolean> {
  const transaction = (await database()).transaction(["experiments", "tables"], "readwrite");
  const [experiments, tables] = [transaction.objectStore("experiments"), transaction.objectStore("tables")];
  const put = async () => {
    const [stored, hasTable] = await Promise.all([experiments.get(saved.id), tables.count(saved.table)]);
    if (stored && !mayReplace(stored)) return false;
    await Promise.all([hasTable || tables.put(table, saved.table), experiments.put(saved)]);
    if (stored && stored.table !== saved.table) await dropIfUnused(transaction, stored.table);
    return true;
  };
  return (await Promise.all([put(), transaction.done]))[0];
}

/** Removes an experiment, and its table if no other uses it. */
export async function erase({ id, table }: SavedExperiment): Promise<void> {
  const transaction = (await database()).transaction(["experiments", "tables"], "readwrite");
  const experiments = transaction.objectStore("experiments");
  const remove = async () => {
    await experiments.delete(id);
    await dropIfUnused(transaction, table);
  };
  await Promise.all([remove(), transaction.done]);
}

async function dropIfUnused(
  transaction: IDBPTransaction<Schema, ("experiments" | "tables")[], "readwrite">,
  table: string,
): Promise<void> {
  const used = (await transaction.objectStore("experiments").getAll()).some((other) => other.table === table);
  if (!used) await transaction.objectStore("tables").delete(table);
}
