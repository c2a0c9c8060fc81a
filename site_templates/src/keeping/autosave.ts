/** Saves the experiment as it changes, and remembers which one this tab has open. */

import { computed, effect, signal } from "@preact/signals";
import type { Path } from "../engine/protocol";
import { report } from "../state/alerts";
import { newId } from "../state/digest";
import { type Experiment, isAsBuilt, isUntouched } from "../state/experiment";
import { recall, remember, storageName } from "../state/preferences";
import { experiment, selectedPath } from "../state/store";
import { contentOf, type SavedExperiment, saveExperiment, saveTable } from "./format";
import { discard, refreshShelf, shelf, shelve, storageProblem } from "./shelf";
import { noteInTab } from "./tab";

/** Where an experiment of this tab is saved, and what this tab last knew to be there. */
interface Place {
  id: string;
  content: string;
  /** Another tab has it open, so a change here must be saved as a copy. */
  shared: boolean;
}

const places = signal<ReadonlyMap<string, Place>>(new Map());

/** The saved experiment that is open here, or the lab's table if it is unchanged. */
export const openId = computed(() => {
  const current = experiment.value;
  const place = current && places.value.get(current.id);
  return shelf.value.some(({ id }) => id === place?.id) ? place?.id : current?.source.id;
});

/** What stands for a table's unchanged case where the open experiment is remembered. */
export const caseId = (dataset: string): string => `${dataset}/case`;

/** What was last open in any tab. */
export const openLast = recall("open");

const claims = new Map<string, Promise<boolean>>();

/** Whether this tab is the first of those now open to use a saved experiment. It holds that until it closes. */
function claim(id: string): Promise<boolean> {
  const claimed =
    claims.get(id) ??
    new Promise<boolean>((settle) => {
      const hold = (lock: Lock | null) => {
        settle(!!lock);
        return lock && new Promise(() => {});
      };
      // Plain HTTP has no locks. There the check at each write still keeps both tabs' changes.
      const asked = navigator.locks?.request(storageName(id), { ifAvailable: true }, hold);
      (asked ?? Promise.reject()).catch(() => settle(true));
    });
  claims.set(id, claimed);
  return claimed;
}

/** Says that an experiment continues a saved one. */
export async function continues(opened: Experiment, saved: SavedExperiment): Promise<void> {
  const place = { id: saved.id, content: contentOf(saved), shared: !(await claim(saved.id)) };
  places.value = new Map(places.peek()).set(opened.id, place);
}

function point(id: string): void {
  noteInTab({ open: id });
  remember("open", id);
}

async function save(current: Experiment, selected: Path): Promise<void> {
  const place = places.peek().get(current.id);
  if (current.source.dataset && isAsBuilt(current)) {
    point(isUntouched(current) ? current.source.id : caseId(current.source.id));
    places.value = new Map([...places.peek()].filter(([id]) => id !== current.id));
    // Every change was undone. What is left is the lab's own table or case, which needs no saving.
    const before = shelf.peek().find(({ id }) => id === place?.id);
    if (before && !place?.shared && contentOf(before) === place?.content) await discard(before);
    return;
  }
  const saved = saveExperiment(current, selected, place?.id ?? newId());
  const content = contentOf(saved);
  const same = shelf
    .peek()
    .find((other) => contentOf(other) === content && (!place || other.id === place.id));
  if (same) Object.assign(saved, { id: same.id, time: same.time });
  else if (place?.shared) saved.id = newId();
  point(saved.id);
  saved.id = await shelve(saved, saveTable(current.source)[1], same ? content : place?.content);
  point(saved.id);
  await continues(current, saved);
}

let saving = Promise.resolve();

/** Resolves when every change so far has been saved. */
export const allSaved = (): Promise<void> => saving;

export function startAutosave(): void {
  saving = refreshShelf();
  addEventListener("focus", refreshShelf);
  addEventListener("beforeunload", (event) => storageProblem.peek() && event.preventDefault());
  effect(() => {
    const [current, selected] = [experiment.value, selectedPath.value];
    if (!current) return;
    // A later change to the same experiment makes this save needless.
    const isOutdated = () =>
      experiment.peek()?.id === current.id &&
      (experiment.peek() !== current || selectedPath.peek() !== selected);
    const place = places.peek().get(current.id);
    const saved = saveExperiment(current, selected, place?.id ?? "");
    noteInTab({ unfinished: { saved, dataset: current.source.dataset?.id, replacing: place?.content } });
    saving = saving
      .then(async () => {
        if (!isOutdated()) await save(current, selected);
        if (experiment.peek() === current && !isOutdated() && !storageProblem.peek())
          noteInTab({ unfinished: null });
      })
      .catch(report);
  });
}
