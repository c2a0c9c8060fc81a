/** The one experiment that every module shows. */

import { batch, computed, signal } from "@preact/signals";
import { CoreError } from "../engine/errors";
import type { Growth, Path } from "../engine/protocol";
import { nodeAt, pathTo } from "../figures/tree/shape";
import { alert, report } from "./alerts";
import { ask, forget, known } from "./client";
import type { Experiment } from "./experiment";

/** An experiment together with its tree. Modules draw from this, so they never mix two experiments. */
export interface View {
  experiment: Experiment;
  tree: Growth;
}

/** An experiment from which no tree grew: a table that is still empty, say. */
interface Problem {
  experiment: Experiment;
  error: unknown;
}

interface History {
  past: Experiment[];
  present: Experiment | null;
  future: Experiment[];
  /** Names the control that made the last change, so that a drag is undone as a whole. */
  gesture?: string;
}

const UNDO_STEPS = 200;

const history = signal<History>({ past: [], present: null, future: [] });
let growing = new AbortController();

/** The experiment as the reader has set it. Controls show this; it runs ahead of `view` while Python works. */
export const experiment = computed(() => history.value.present);
export const view = signal<View | null>(null);
export const problem = signal<Problem | null>(null);
/** The experiment that `view` or `problem` is about. */
export const shown = computed(() => (view.value ?? problem.value)?.experiment);
export const canUndo = computed(() => history.value.past.length > 0);
export const canRedo = computed(() => history.value.future.length > 0);

export const selectedPath = signal<Path>([]);

/** The id of the selected node, or of its nearest ancestor if a refit has removed it. */
export const selected = computed(() => (view.value ? nodeAt(view.value.tree, selectedPath.value) : 0));

export function select(node: number): void {
  const tree = view.peek()?.tree;
  if (tree) selectedPath.value = pathTo(tree, node);
}

/** Makes `next` the experiment. Consecutive changes that name the same `gesture` are one step of undo. */
export function adopt(next: Experiment, gesture?: string): Promise<void> {
  const { past, present, gesture: last } = history.peek();
  const kept = !present || (gesture && gesture === last) ? past : [...past, present].slice(-UNDO_STEPS);
  return travel({ past: kept, present: next, future: [], gesture });
}

export function change(update: (current: Experiment) => Experiment, gesture?: string): void {
  const current = experiment.peek();
  if (current) void adopt(update(current), gesture);
}

/** Ends a gesture, so that the next use of the same control is a step of its own. */
export function endGesture(): void {
  history.value = { ...history.peek(), gesture: undefined };
}

export function undo(): void {
  const { past, present, future } = history.peek();
  const previous = past.at(-1);
  if (previous && present)
    void travel({ past: past.slice(0, -1), present: previous, future: [present, ...future] });
}

export function redo(): void {
  const { past, present, future } = history.peek();
  const [next, ...rest] = future;
  if (next && present) void travel({ past: [...past, present], present: next, future: rest });
}

/** Shows a table as it opens while the first experiment is still being restored, if that needs no waiting. */
export function preview(opened: Experiment): void {
  const tree = known(opened, "tree.outline", {});
  if (tree && !experiment.peek()) view.value = { experiment: opened, tree };
}

/** Goes to a point in the history, and grows its tree. */
async function travel(to: History): Promise<void> {
  const next = to.present as Experiment;
  growing.abort();
  growing = new AbortController();
  const { signal } = growing;
  history.value = to;
  if (!alert.peek()?.lasting) alert.value = null;
  try {
    const tree = await ask(next, "tree.outline", {}, signal);
    if (!signal.aborted) show(next, { experiment: next, tree }, null);
  } catch (error) {
    if (signal.aborted) return;
    const back = error instanceof CoreError ? undefined : undoneTo(to, shown.peek());
    if (!back) return show(next, null, { experiment: next, error });
    history.value = back;
    report(error);
  }
}

/** The history at an experiment that it holds. What came after that can be redone, so no edit is lost. */
function undoneTo({ past, present, future }: History, wanted?: Experiment): History | undefined {
  if (!wanted || !present) return undefined;
  const all = [...past, present, ...future];
  if (!all.includes(wanted)) all.splice(past.length, 0, wanted); // A gesture had replaced it.
  const at = all.indexOf(wanted);
  return { past: all.slice(0, at), present: wanted, future: all.slice(at + 1) };
}

function show(next: Experiment, grown: View | null, refused: Problem | null): void {
  const last = shown.peek();
  if (last && last !== next) forget(last);
  batch(() => {
    view.value = grown;
    problem.value = refused;
  });
}
