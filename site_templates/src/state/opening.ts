/** The ways in which an experiment begins: a table of the lab, a file, pasted text, a link, or saved work. */

import { batch } from "@preact/signals";
import { boot, type Dataset } from "../boot";
import { Cancelled, call } from "../engine/calls";
import type { Setup, TableData, Text } from "../engine/protocol";
import { allSaved, caseId, continues, openLast, startAutosave } from "../keeping/autosave";
import {
  type Changes,
  contentOf,
  restoreExperiment,
  restoreSource,
  type SavedExperiment,
} from "../keeping/format";
import { keepAddress, linkInAddress, readLink } from "../keeping/link";
import { shelf, tableFor } from "../keeping/shelf";
import { tabInHistory, type Unfinished } from "../keeping/tab";
import { addWorkFile, isWorkFile } from "../keeping/workFile";
import { alert, explain } from "./alerts";
import { startFrom, unchangedCase } from "./experiment";
import { pick, t } from "./language";
import { builtSource, ownSource, type Source } from "./sources";
import { adopt, experiment, preview, selectedPath } from "./store";

/** One byte more than the core accepts: enough for it to refuse a larger file, which is never read whole. */
export const MOST_BYTES = 50 * 1024 * 1024 + 1;

const BLANK_ROWS = 6;

/** The core's reply to a file: a table, a question about it, or both. */
interface Opened {
  table?: TableData;
  setup?: Setup;
  sheet?: string;
  message?: Text;
  choices: { label: Text; args: object }[];
}

let latest = new AbortController();

/** Runs one way of opening. Only the last one begun may change the experiment, and a failure never does. */
async function opening(work: (signal: AbortSignal) => Promise<void>, name?: Text): Promise<void> {
  latest.abort();
  latest = new AbortController();
  const { signal } = latest;
  try {
    await work(signal);
  } catch (error) {
    if (signal.aborted) return;
    if (!experiment.peek()) await adopt(startFrom(await builtSource(boot.datasets[0] as Dataset)));
    if (!(error instanceof Cancelled)) alert.value = { message: () => about(name, explain(error)) };
  }
}

const inBothLanguages = (key: string) => ({ zh: boot.labels.zh[key], en: boot.labels.en[key] }) as Text;

const about = (name: Text | undefined, message: string): string =>
  name ? t("frame.in_file", { file: pick(name), message }) : message;

function begin(source: Source, id?: string, setup = source.setup): Promise<void> {
  return batch(() => {
    selectedPath.value = [];
    return adopt({ ...startFrom(source), setup, ...(id && { id }) });
  });
}

async function resume(source: Source, changes: Changes, signal: AbortSignal, saved?: SavedExperiment) {
  if (!unchangedCase({ ...startFrom(source), ...changes })) preview(startFrom(source));
  const restored = await restoreExperiment(source, changes);
  if (saved) await continues(restored, saved);
  if (signal.aborted) return;
  await batch(() => {
    selectedPath.value = changes.selected;
    return adopt(restored);
  });
}

const resumeSaved = async (saved: SavedExperiment, signal: AbortSignal) =>
  resume(await restoreSource(await tableFor(saved)), saved, signal, saved);

export const openDataset = (dataset: Dataset): Promise<void> =>
  opening(async (signal) => {
    const source = await builtSource(dataset);
    if (!signal.aborted) await begin(source);
  });

export const openCase = (dataset: Dataset): Promise<void> =>
  opening(async (signal) => {
    const source = await builtSource(dataset);
    if (!signal.aborted) await begin(source, undefined, source.case?.setup);
  });

export const openSaved = (saved: SavedExperiment): Promise<void> =>
  opening((signal) => resumeSaved(saved, signal), saved.title);

const openInterrupted = ({ saved, dataset: id, replacing }: Unfinished): Promise<void> =>
  opening(async (signal) => {
    const dataset = boot.datasets.find((each) => each.id === id);
    const source = await (dataset ? builtSource(dataset) : restoreSource(await tableFor(saved)));
    const before = shelf.peek().find((each) => each.id === saved.id && contentOf(each) === replacing);
    await resume(source, saved, signal, before);
  }, saved.title);

const openLink = (query: URLSearchParams): Promise<void> =>
  opening(async (signal) => resume(...(await readLink(query)), signal));

/** Makes a table that the core produced the experiment. With an `id`, it is saved in place of that one. */
export const openTable = (title: Text, table: TableData, setup: Setup, id?: string): Promise<void> =>
  opening(() => begin(ownSource(title, table, setup), id));

export function openFile(file: File): Promise<void> {
  const name = { zh: file.name, en: file.name };
  if (!isWorkFile(file)) return openBytes(name, file);
  return opening(async (signal) => resumeSaved(await addWorkFile(file), signal), name);
}

export const openText = (text: string): Promise<void> =>
  openBytes(inBothLanguages("frame.pasted"), new Blob([text]));

export const openBlank = (): Promise<void> =>
  opening(async (signal) => {
    const names = [1, 2]
      .map((number) => t("frame.blank_attribute", { number }))
      .concat(t("frame.blank_target"));
    const columns = names.map(() => "\n".repeat(BLANK_ROWS - 1));
    const table = { names, columns, rows: BLANK_ROWS, labels: { columns: {}, values: {} } } as TableData;
    // The core fills in the rest of the setup.
    const setup = { settings: { target: names.at(-1), columns: names.map((name) => ({ name })) } } as Setup;
    const source = await restoreSource({ title: inBothLanguages("frame.blank"), table, setup });
    if (!signal.aborted) await begin(source);
  });

function openBytes(name: Text, content: Blob, args: object = {}): Promise<void> {
  return opening(async (signal) => {
    const attachment = new Uint8Array(await content.slice(0, MOST_BYTES).arrayBuffer());
    const request = { method: "open", args };
    const { table, setup, sheet, message, choices } = await call<Opened>(request, { attachment, signal });
    const title = sheet && message ? { zh: `${name.zh} · ${sheet}`, en: `${name.en} · ${sheet}` } : name;
    const growing = table && setup && begin(ownSource(title, table, setup));
    if (message) {
      const remedies = choices.map((choice) => ({
        label: () => pick(choice.label),
        apply: () => void openBytes(name, content, { ...args, ...choice.args }),
      }));
      alert.value = { message: () => about(name, pick(message)), remedies, calm: !!table };
    }
    await growing;
  }, name);
}

/** A link that the reader followed; else what this tab, or failing that any tab, had open; else the first table. */
export async function openFirstExperiment(): Promise<void> {
  const query = linkInAddress();
  const tab = tabInHistory();
  const id = tab?.open ?? (query ? null : openLast);
  const dataset = boot.datasets.find((each) => each.id === id || caseId(each.id) === id);
  const untouched = latest;
  startAutosave();
  keepAddress(openLink);
  const interrupted = tab?.unfinished;
  if (interrupted || (id && !dataset)) await allSaved();
  if (latest !== untouched) return; // The reader was quicker, and has already opened something.
  if (interrupted) return openInterrupted(interrupted);
  const saved = shelf.peek().find((each) => each.id === id);
  if (saved) return openSaved(saved);
  const linkIsCurrent = query && (!dataset || query.get("table") === dataset.id);
  if (linkIsCurrent) return openLink(query);
  return dataset && id !== dataset.id
    ? openCase(dataset)
    : openDataset(dataset ?? (boot.datasets[0] as Dataset));
}
