/** Starting an experiment from a table of the lab or from the reader's file. */

import { signal } from "@preact/signals";
import { boot, type Dataset } from "../boot";
import { Cancelled, call } from "../engine/calls";
import type { Setup, TableData } from "../engine/protocol";
import { alert, explain, report } from "./alerts";
import { startFrom } from "./experiment";
import { t } from "./language";
import { builtSource, ownSource, type Source } from "./sources";
import { adopt } from "./store";

/** One byte more than the core accepts: enough for it to refuse a larger file, which is never read whole. */
const MOST_BYTES = 50 * 1024 * 1024 + 1;

export const ownSources = signal<Source[]>([]);

let opening = new AbortController();

/** Only the table asked for last may become the experiment. */
function supersede(): AbortSignal {
  opening.abort();
  opening = new AbortController();
  return opening.signal;
}

export const openFirstExperiment = (): Promise<void> => openDataset(boot.datasets[0] as Dataset);

export async function openDataset(dataset: Dataset): Promise<void> {
  const signal = supersede();
  try {
    const source = await builtSource(dataset);
    if (!signal.aborted) await adopt(startFrom(source));
  } catch (error) {
    report(error);
  }
}

export function openSource(source: Source): void {
  supersede();
  void adopt(startFrom(source));
}

export async function openFile(file: File): Promise<void> {
  const signal = supersede();
  try {
    const attachment = new Uint8Array(await file.slice(0, MOST_BYTES).arrayBuffer());
    const request = { method: "open", args: {} };
    const { table, setup } = await call<{ table: TableData; setup: Setup }>(request, { attachment, signal });
    const source = ownSource(file.name, table, setup);
    ownSources.value = [...ownSources.peek(), source];
    await adopt(startFrom(source));
  } catch (error) {
    if (error instanceof Cancelled) return;
    alert.value = { message: () => t("frame.in_file", { file: file.name, message: explain(error) }) };
  }
}
