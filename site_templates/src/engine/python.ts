/** The life of the Python that runs `id3core` for the page. */

import { signal } from "@preact/signals";
import { detailOf, EngineFailure } from "./errors";
import { loadCore } from "./files";
import type { LabCommand } from "./messages";
import { PythonWorker } from "./python-worker";

export type LabWorker = PythonWorker<LabCommand>;

export const pythonStatus = signal<"starting" | "ready" | "failed">("starting");
pythonStatus.subscribe((status) => {
  document.documentElement.dataset.python = status;
});

let worker: LabWorker | undefined;
let failure: EngineFailure | undefined;

/** Starts Python in the background, unless that has been done. */
export function startPython(): void {
  if (!worker) restartPython();
}

/** Ends the running Python, with whatever it is doing, and starts a fresh one. */
export function restartPython(): void {
  worker?.stop();
  const fresh: LabWorker = new PythonWorker("lab", () => {
    // Only a Python that once worked is tried again, so a broken one cannot restart for ever.
    if (pythonStatus.peek() === "ready") restartPython();
  });
  worker = fresh;
  failure = undefined;
  pythonStatus.value = "starting";
  void openCore(fresh);
}

/** The worker once it is ready, the reason if it could not start, and nothing while it starts. */
export function currentPython(): LabWorker | EngineFailure | undefined {
  return pythonStatus.peek() === "ready" ? worker : failure;
}

async function openCore(fresh: LabWorker): Promise<void> {
  try {
    const [core] = await Promise.all([loadCore(), fresh.started]);
    await fresh.send({ kind: "open", core });
    if (worker === fresh) pythonStatus.value = "ready";
  } catch (error) {
    if (worker !== fresh) return;
    fresh.stop();
    failure = new EngineFailure(detailOf(error));
    pythonStatus.value = "failed";
  }
}
