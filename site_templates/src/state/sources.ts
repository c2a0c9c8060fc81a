/** The tables that experiments start from: those built into the lab, and the reader's own. */

import type { Dataset } from "../boot";
import { load } from "../engine/files";
import type { Setup, TableData, Text } from "../engine/protocol";
import { canonical, newId } from "./digest";

/** What the author of a case says of it. The core reads it; the page needs only these parts. */
export interface Brief {
  plane: string[];
  sample: Record<string, string>;
}

/** A second setup of a built-in table, with replies of its own in one file. */
export interface Case {
  setup: Setup;
  brief: Brief;
  file: string;
  recorded: Map<string, unknown>;
}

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
  case?: Case;
}

type Replies = [method: string, args: object, result: unknown][];

interface DatasetFile {
  table: TableData;
  setup: Setup;
  replies: Replies;
  later: Record<string, [method: string, args: object][]>;
  case: Omit<Case, "recorded"> | null;
}

export const requestKey = (method: string, args: object): string => method + canonical(args);

const built = new Map<string, Source>();

/** A table of the lab, loaded on first use. */
export async function builtSource(dataset: Dataset): Promise<Source> {
  const { table, setup, replies, later, case: study } = await load<DatasetFile>(dataset.file);
  const source = built.get(dataset.id) ?? {
    id: dataset.id,
    title: dataset.title,
    dataset,
    table,
    setup,
    recorded: new Map(replies.map(([method, args, result]) => [requestKey(method, args), result])),
    case: study ? { ...study, recorded: new Map() } : undefined,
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
  if (file && !source.recorded.has(key)) await loadInto(source.recorded, file);
}

export async function loadCase({ recorded, file }: Case): Promise<void> {
  if (!recorded.size) await loadInto(recorded, file);
}

async function loadInto(recorded: Map<string, unknown>, file: string): Promise<void> {
  for (const [method, args, result] of await load<Replies>(file)) {
    recorded.set(requestKey(method, args), result);
  }
}

/** A table that the reader brought. */
export function ownSource(title: Text, table: TableData, setup: Setup): Source {
  return { id: `own-${newId()}`, title, table, setup, recorded: new Map(), recordedIn: new Map() };
}
