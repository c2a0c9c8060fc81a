/** The page's handle on one sandboxed Pyodide, whatever it is used for. */

import { Cancelled, detailOf, EngineFailure } from "./errors";
import { load } from "./files";
import type { Report, Runtime } from "./messages";
import { type Sandboxed, spawn } from "./sandbox";

/** A failed WebAssembly start only logs a warning, so silence for this long counts as failure. */
const START_LIMIT_MS = 45_000;

interface Exchange {
  resolve(reply: string): void;
  reject(error: Error): void;
  onProgress?(fraction: number): void;
}

/** Runs `workers/NAME.worker.ts`. Wait for `started`, then send one command at a time. */
export class PythonWorker<Command> {
  readonly started: Promise<void>;
  /** Hears what the Python prints, if its worker passes that on. */
  onOutput?: (text: string) => void;
  private readonly sandboxed: Sandboxed;
  private exchange: Exchange | undefined;
  private ended: Error | undefined;

  /** `onCrash` is called once if the worker dies, while starting or later, but not for `stop()`. */
  constructor(
    name: string,
    private readonly onCrash: (failure: EngineFailure) => void,
  ) {
    this.sandboxed = spawn(load(`worker-${name}.js`), (error) => this.crash(error));
    this.sandboxed.port.onmessage = ({ data }) => this.receive(data);
    this.started = this.start();
    this.started.catch((error) => this.crash(error));
  }

  /** The worker's reply. Rejects with `EngineFailure`, or with `Cancelled` once stopped. */
  send(command: Command | Runtime, onProgress?: (fraction: number) => void): Promise<string> {
    return new Promise((resolve, reject) => {
      if (this.ended) return reject(this.ended);
      this.exchange = { resolve, reject, onProgress };
      this.sandboxed.port.postMessage(command);
    });
  }

  stop(reason: Error = new Cancelled()): void {
    if (this.ended) return;
    this.ended = reason;
    this.sandboxed.stop();
    this.exchange?.reject(reason);
  }

  private async start(): Promise<void> {
    const [scripts, gzippedWasm, stdlib] = await Promise.all([
      load<Runtime["scripts"]>("python-scripts.js"),
      load<string>("python-wasm.js"),
      load<string>("python-stdlib.js"),
    ]);
    // The clock starts only now: a slow download is no failure.
    const timer = setTimeout(() => this.crash("start timed out"), START_LIMIT_MS);
    await this.send({ scripts, gzippedWasm, stdlib }).finally(() => clearTimeout(timer));
  }

  private receive(report: Report): void {
    if (this.ended) return;
    if (report.kind === "output") this.onOutput?.(String(report.text));
    else if (report.kind === "progress") this.exchange?.onProgress?.(report.fraction);
    else if (report.kind === "done") this.exchange?.resolve(report.reply);
    else if (report.kind === "raised") this.exchange?.reject(new EngineFailure(report.detail));
    else this.crash(report.detail);
  }

  private crash(cause: unknown): void {
    if (this.ended) return;
    const failure = new EngineFailure(detailOf(cause));
    this.stop(failure);
    this.onCrash(failure);
  }
}
