/** The tables that experiments start from: those built into the lab, and the reader's own. */

import type { Dataset } from "../boot";
import { load } from "../engine/files";
import type { Setup, TableData, Text } from "../engine/protocol";

export interface Source {
  id: string;
  title: Text;
  /** Set if the table is built into the lab. */
  dataset?: Dataset;
  table: TableData;
  /** The setup that it opens with. */
  setup: Setup;
  /** The core's replies for that setup, recorded by the build, by `requestKey`. */
  recorded: Map<string, unknown>;
  /** The files that hold the rest of them. */
  recordedIn: Map<string, string>;
}

type Replies = [method: string, args: object, result: unknown][];

interface DatasetFile {
  table: TableData;
  setup: Setup;
  replies: Replies;
  later: Record<string, [method: string, args: object][]>;
}

/** JSON with sorted keys, so that equal data is equal text. */
export function canonical(data: unknown): string {
  return JSON.stringify(data, (_, value) =>
    value && typeof value === "object" && !Array.isArray(value)
      ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)))
      : value,
  );
}

export const requestKey = (method: string, args: object): string => method + canonical(args);

const built = new Map<string, Source>();

/** A table of the lab, loaded on first use. */
export async function builtSource(dataset: Dataset): Promise<Source> {
  const { table, setup, replies, later } = await load<DatasetFile>(dataset.file);
  const source = built.get(dataset.id) ?? {
    id: dataset.id,
    title: dataset.title,
    dataset,
    table,
    setup,
    recorded: new Map(replies.map(([method, args, result]) => [requestKey(method, args), result])),
    recordedIn: new Map(
      Object.entries(later).flatMap(([file, requests]) =>
        requests.map((each) => [requestKey(...each), file]),
      ),
    ),
  };
  built.set(dataset.id, source);
  return source;
}

/** Loads the file, if there is one, that holds the recorded reply to a request. */
export async function loadRecording(source: Source, key: string): Promise<void> {
  const file = source.recordedIn.get(key);
  if (!file || source.recorded.has(key)) return;
  for (const [method, args, result] of await load<Replies>(file)) {
    source.recorded.set(requestKey(method, args), result);
  }
}

/** A table that the reader brought. */
export function ownSource(name: string, table: TableData, setup: Setup): Source {
  const id = `own-${crypto.getRandomValues(new BigUint64Array(1))[0]?.toString(36)}`;
  return { id, title: { zh: name, en: name }, table, setup, recorded: new Map(), recordedIn: new Map() };
}
