/** The results of the jobs `run` and `step`, and the ways to move through a recording. */

import type { Outline, Text } from "../../../engine/protocol";
import type { Failure } from "../untrusted";

/** A line about to run, or a function about to return. Values are indices into the recording's `texts`. */
export interface Step {
  call: number;
  line: number | null;
  variables: [name: string, value: number][];
  returns: number | null;
  printed: number;
}

export interface Recording {
  steps: Step[];
  calls: { name: string; caller: number | null }[];
  texts: string[];
  /** For each node, the steps at which its call began, chose, handed its rows on, and returned. */
  moments: [opened: number, chosen: number, settled: number, returned: number][];
  note: Text | null;
}

export interface Outcome {
  failure: Failure | null;
  tree: Outline | null;
  flagged: number[];
  remark: Text;
  recording?: Recording;
}

/** The calls under way at a step, outermost first, each with the last step that it took. */
export function stackAt({ steps, calls }: Recording, at: number): { call: number; step: number }[] {
  const stack = [];
  let call: number | null = steps[at]?.call ?? null;
  for (let step = at; step >= 0 && call !== null; step--) {
    if (steps[step]?.call !== call) continue;
    stack.unshift({ call, step });
    call = calls[call]?.caller ?? null;
  }
  return stack;
}

/** The nearest step in this direction that belongs to one of the calls under way, but for the `innermost` few. */
export function skip(recording: Recording, at: number, direction: 1 | -1, innermost = 0): number {
  const { steps } = recording;
  const stack = stackAt(recording, at);
  const wanted = new Set(stack.slice(0, stack.length - innermost).map(({ call }) => call));
  let step = at + direction;
  while (steps[step] && !wanted.has((steps[step] as Step).call)) step += direction;
  return Math.max(0, Math.min(steps.length - 1, step));
}

/** The step at which the next node is begun, or the last step. */
export const nextNode = ({ moments, steps }: Recording, at: number): number =>
  moments.reduce((next, [opened]) => (opened > at ? Math.min(next, opened) : next), steps.length - 1);

/** The deepest node whose call is under way. */
export function nodeAt({ moments }: Recording, at: number): number | null {
  return moments.reduce<number | null>(
    (deepest, [opened, , , returned], node) => (opened <= at && at <= returned ? node : deepest),
    null,
  );
}

export function progressAt({ moments }: Recording, at: number) {
  return (node: number) => {
    const [opened, chosen, settled] = moments[node] ?? [0, 0, 0];
    return at < opened ? "unborn" : at < chosen ? "open" : at < settled ? "chosen" : "settled";
  };
}
