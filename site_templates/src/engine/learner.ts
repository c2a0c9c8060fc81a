/** The Pythons that run a learner's code. Each does one job, so that no run can leave anything to the next. */

import { loadCore } from "./files";
import type { LearnerCommand } from "./messages";
import { pythonStatus } from "./python";
import { PythonWorker } from "./python-worker";

export interface LearnerPython {
  worker: PythonWorker<LearnerCommand>;
  /** Settles when it can take a job. */
  ready: Promise<unknown>;
}

let spare: LearnerPython | undefined;

/** Starts a Python for the next job, unless one is waiting or the lab's own is still starting. */
export function warmUp(): void {
  if (pythonStatus.value !== "starting") spare ??= start();
}

/** Ends the waiting Python, to give back its memory. */
export function coolDown(): void {
  spare?.worker.stop();
  spare = undefined;
}

/** A Python that has run nothing yet. The caller stops it. */
export function takePython(): LearnerPython {
  const taken = spare ?? start();
  spare = undefined;
  return taken;
}

function start(): LearnerPython {
  const discard = () => {
    if (spare?.worker === worker) coolDown();
  };
  const worker: LearnerPython["worker"] = new PythonWorker("learner", discard);
  const ready = Promise.all([loadCore(), worker.started]).then(([core]) =>
    worker.send({ kind: "open", core }),
  );
  ready.catch(discard);
  return { worker, ready };
}
