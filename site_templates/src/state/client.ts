/** The one way to ask the core. It answers from what the build recorded, and otherwise from Python. */

import { call } from "../engine/calls";
import type { Args, Method, Result } from "../engine/protocol";
import { type Experiment, isUntouched, tableOf, unchangedCase } from "./experiment";
import { loadCase, loadRecording, requestKey } from "./sources";

const REMEMBERED_REPLIES = 200;

const remembered = new WeakMap<Experiment, Map<string, unknown>>();

/** The reply, if it can be had without waiting. */
export function known<M extends Method>(
  experiment: Experiment,
  method: M,
  args: Args<M>,
): Result<M> | undefined {
  const key = requestKey(method, args);
  const recorded = isUntouched(experiment) ? experiment.source.recorded.get(key) : undefined;
  const inCase = unchangedCase(experiment)?.recorded.get(key);
  return (recorded ?? inCase ?? remembered.get(experiment)?.get(key)) as Result<M> | undefined;
}

export async function ask<M extends Method>(
  experiment: Experiment,
  method: M,
  args: Args<M>,
  signal?: AbortSignal,
): Promise<Result<M>> {
  if (isUntouched(experiment)) await loadRecording(experiment.source, requestKey(method, args));
  const study = unchangedCase(experiment);
  if (study && known(experiment, method, args) === undefined) await loadCase(study);
  const ready = known(experiment, method, args);
  if (ready !== undefined) return ready;
  const { key, data } = tableOf(experiment);
  const request = { method, table: key, setup: experiment.setup, args };
  const result = await call<Result<M>>(request, { table: () => data, signal });
  const replies = remembered.get(experiment) ?? new Map<string, unknown>();
  remembered.set(experiment, replies.set(requestKey(method, args), result));
  if (replies.size > REMEMBERED_REPLIES) replies.delete(replies.keys().next().value as string);
  return result;
}

/** Lets go of an experiment's replies, which for a large table are megabytes. */
export function forget(experiment: Experiment): void {
  remembered.delete(experiment);
}
