/** The queue of calls to the core: one in flight at a time, each of them cancellable. */

import { signal } from "@preact/signals";
import { ask } from "./ask";
import { Cancelled, CoreError, detailOf, EngineFailure } from "./errors";
import { currentPython, type LabWorker, pythonStatus, restartPython, startPython } from "./python";

export { Cancelled, CoreError, EngineFailure };

export interface CallOptions {
  attachment?: Uint8Array;
  /** The table that the request names, or a promise of it. Called only if the worker lacks it. */
  table?: () => unknown;
  signal?: AbortSignal;
}

interface Call extends CallOptions {
  request: string;
  progress: number | null;
  resolve(result: unknown): void;
  reject(error: unknown): void;
}

/** Abandoned work may run this long, since finishing it is usually cheaper than a restart. */
const GRACE_MS = 1000;

/** What the reader is waiting for, if anything. */
export const activity = signal<null | { waitingForPython: boolean; progress: number | null }>(null);

/** The calls whose callers still wait, oldest first. */
const pending = new Set<Call>();
/** The call that occupies the worker, even if its caller has left. */
let running: Call | undefined;

pythonStatus.subscribe(advance);

/** The core's result for `request`. Rejects with `CoreError`, `Cancelled` or `EngineFailure`. */
export function call<T>(request: object, options: CallOptions = {}): Promise<T> {
  const { signal } = options;
  if (signal?.aborted) return Promise.reject(new Cancelled());
  startPython();
  const listening = new AbortController();
  return new Promise<T>((resolve, reject) => {
    const entry: Call = { ...options, request: JSON.stringify(request), progress: null, resolve, reject };
    signal?.addEventListener("abort", () => abandon(entry), { signal: listening.signal });
    pending.add(entry);
    advance();
  }).finally(() => listening.abort());
}

/** Rejects every pending call with `Cancelled` and ends the running work at once. */
export function cancelAll(): void {
  rejectAll(new Cancelled());
  if (running) interrupt();
  advance();
}

function abandon(entry: Call): void {
  pending.delete(entry);
  entry.reject(new Cancelled());
  if (running === entry) setTimeout(() => running === entry && interrupt(), GRACE_MS);
  advance();
}

function interrupt(): void {
  running = undefined;
  restartPython();
}

function rejectAll(error: Error): void {
  for (const entry of pending) entry.reject(error);
  pending.clear();
}

/** Starts the next call if the worker is free, and brings `activity` up to date. */
function advance(): void {
  const python = currentPython();
  const [next] = pending;
  if (python instanceof EngineFailure) rejectAll(python);
  else if (python && next && !running) void run(python, next);
  activity.value = next && pending.size ? { waitingForPython: !python, progress: next.progress } : null;
}

async function run(worker: LabWorker, entry: Call): Promise<void> {
  running = entry;
  const isWanted = () => pending.has(entry);
  const onProgress = (fraction: number) => {
    entry.progress = fraction;
    advance();
  };
  try {
    entry.resolve(await ask(worker, { ...entry, isWanted, onProgress }));
  } catch (error) {
    const known = error instanceof CoreError || error instanceof Cancelled;
    entry.reject(known ? error : new EngineFailure(detailOf(error)));
  }
  pending.delete(entry);
  if (running === entry) running = undefined;
  advance();
}
