/** The worker's side of `PythonWorker`: start Pyodide, then answer commands one by one. */

import type { PyodideAPI } from "pyodide";
import { detailOf } from "../errors";
import type { Report, Runtime } from "../messages";
import { startRuntime } from "./runtime";

const PROGRESS_INTERVAL_MS = 50;

export type Progress = (fraction: number) => void;
type Handler<Command> = (
  python: PyodideAPI,
  command: Command,
  progress: Progress,
  report: (message: Report) => void,
) => string;

/** Replies to each command with what `handle` returns. */
export function serve<Command>(handle: Handler<Command>): void {
  self.onmessage = ({ ports: [port] }: MessageEvent) => {
    if (!port) return;
    const report = (message: Report) => port.postMessage(message);
    let python: PyodideAPI | undefined;
    port.onmessage = async ({ data }: MessageEvent<Command | Runtime>) => {
      try {
        const reply = python ? handle(python, data as Command, throttled(report), report) : "";
        python ??= await startRuntime(data as Runtime);
        report({ kind: "done", reply });
      } catch (error) {
        report(failure(error));
      }
    };
  };
}

function throttled(report: (message: Report) => void): Progress {
  let last = Number.NEGATIVE_INFINITY;
  return (fraction) => {
    if (performance.now() - last < PROGRESS_INTERVAL_MS) return;
    last = performance.now();
    report({ kind: "progress", fraction });
  };
}

/** A Python exception leaves the interpreter sound. After anything else it cannot be trusted. */
function failure(error: unknown): Report {
  // Told by name, because after a crash even reading `python.ffi.PythonError` throws.
  if (!(error instanceof Error) || error.name !== "PythonError") {
    return { kind: "crashed", detail: detailOf(error) };
  }
  const fromLastFrame = error.message.split(/^ {2}File .*\n(?: {4}.*\n)*/m).at(-1);
  return { kind: "raised", detail: detailOf(fromLastFrame?.trim()) };
}
