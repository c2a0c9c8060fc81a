/** What the core says about a table. */

import { useRef } from "preact/hooks";
import type { Args, Language, Method, Result, Text } from "../engine/protocol";
import type { Experiment } from "../state/experiment";
import { requestKey } from "../state/sources";
import { useReply } from "../state/useReply";

export interface ColumnFacts {
  name: string;
  /** The distinct cells that count as missing. */
  missing: string[];
  missing_rows: number;
  all_numbers: boolean;
}

/** Counts here have an entry for each class, and a last one for the rows left out. */
export interface Value {
  name: string;
  cells: string[];
  counts: number[];
}

export interface Spread {
  low: number;
  high: number;
  median: number;
  /** The outer edges of the bars. */
  start: number;
  end: number;
  bars: number[][];
}

export interface Profile {
  name: string;
  classes: string[];
  reasons: Text[];
  values: Value[];
  more_values: number;
  histogram: Spread | null;
  cuts: number[];
  bins: number[][];
  bin_names: string[];
  case_matters: boolean;
  decimal_matters: boolean;
}

declare module "../engine/protocol" {
  interface Methods {
    "table.columns": [NoArgs, ColumnFacts[]];
    "table.profile": [{ name: string }, Profile];
    "table.csv": [{ language: Language }, string];
  }
}

/** The reply or, until it comes, the one from before the last change, so that nothing blinks. */
export function useLatest<M extends Method>(
  experiment: Experiment,
  method: M,
  args: Args<M>,
): [reply: Result<M> | undefined, fresh: boolean] {
  const key = experiment.id + requestKey(method, args);
  const reply = useReply(experiment, method, args);
  const last = useRef<{ key: string; reply: Result<M> } | null>(null);
  if (reply !== undefined) last.current = { key, reply };
  return [last.current?.key === key ? last.current.reply : undefined, reply !== undefined];
}
