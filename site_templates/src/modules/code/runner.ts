/** Jobs that run the learner's code, one at a time, and what they print. */

import { batch, signal } from "@preact/signals";
import { Cancelled, CoreError, detailOf, EngineFailure } from "../../engine/errors";
import { load } from "../../engine/files";
import { type LearnerPython, takePython } from "../../engine/learner";
import { MOST_OUTPUT } from "../../engine/messages";
import { type Experiment, tableOf } from "../../state/experiment";
import { type Failure, readReply } from "./untrusted";

/** How the last job ended, if not with a result. */
export type Ending =
  | { kind: "stopped" }
  | { kind: "failed"; failure: Failure }
  | { kind: "refused" | "broke"; error: unknown }
  | { kind: "crashed"; detail: string };

const REDRAW_MS = 40;

export const running = signal(false);
/** The job is waiting for its Python to start. */
export const starting = signal(false);
export const output = signal("");
export const outputCut = signal(false);
export const ending = signal<Ending | null>(null);

let current: LearnerPython | undefined;
let printed = "";
let redraw: ReturnType<typeof setTimeout> | undefined;

/**
 * The result of a job in `id3core.api.learner`; a job that is running is stopped first. `Output` shows why a
 * job gave no result, and the promise then rejects with `Cancelled`, which `report` passes over.
 * A result's own `failure` is shown there too.
 */
export async function runJob<T>(kind: string, experiment: Experiment, code: string, args = {}): Promise<T> {
  clearOutput();
  const python = takePython();
  current = python;
  batch(() => {
    running.value = starting.value = true;
  });
  const request = { kind, code, args, table: tableOf(experiment).data, setup: experiment.setup };
  const { worker } = python;
  let end: Ending | null = null;
  try {
    // An import cannot wait for a file, so the wheel is put in place for any program that names it.
    const archive = /numpy/.test(code) && load<string>("library-numpy.js");
    const [, wheel] = await Promise.all([python.ready, archive]);
    if (wheel) await worker.send({ kind: "install", archive: wheel });
    if (current !== python) throw new Cancelled();
    starting.value = false;
    worker.onOutput = print;
    const { result, failure } = readReply(
      await worker.send({ kind: "job", request: JSON.stringify(request) }),
    );
    if (failure) end = { kind: "failed", failure };
    if (result !== undefined) return result as T;
  } catch (error) {
    if (error instanceof CoreError) end = { kind: "refused", error };
    else if (starting.peek()) end = { kind: "broke", error: new EngineFailure(detailOf(error)) };
    else end = { kind: "crashed", detail: detailOf(error) };
  } finally {
    if (current === python) finish(end);
  }
  throw new Cancelled();
}

/** Ends the running job at once, whatever it is doing. */
export function stop(): void {
  if (current) finish({ kind: "stopped" });
}

/** Stops any job and forgets what the last one printed. */
export function clearOutput(): void {
  printed = "";
  finish(null);
}

function finish(end: Ending | null): void {
  current?.worker.stop();
  current = undefined;
  batch(() => {
    showPrinted();
    running.value = starting.value = false;
    ending.value = end;
  });
}

function print(text: string): void {
  if (printed.length > MOST_OUTPUT) return;
  printed += text.slice(0, MOST_OUTPUT + 1);
  redraw ??= setTimeout(showPrinted, REDRAW_MS);
}

function showPrinted(): void {
  clearTimeout(redraw);
  redraw = undefined;
  output.value = printed.slice(0, MOST_OUTPUT);
  outputCut.value = printed.length > MOST_OUTPUT;
}
