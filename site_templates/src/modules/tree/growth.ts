/** What has happened to each node by a given step of the growth. */

import { useCallback, useMemo } from "preact/hooks";
import type { Growth } from "../../engine/protocol";

/** Long enough to read a step's sentence. */
export const STEP_MS = 2600;

interface Moments {
  /** The step at which each node got its question, or became a leaf. */
  decided: number[];
  /** The step at which its rows went down to its children, or it became a leaf. */
  settled: number[];
}

function momentsOf(tree: Growth): Moments {
  const moments: Moments = { decided: [], settled: [] };
  tree.steps.forEach(([node, line], step) => {
    if (line === "done") return;
    moments.settled[node] = step;
    if (line !== "split") moments.decided[node] = step;
  });
  return moments;
}

/** The node and the line of a step, and how far every node has got by then; no `progress` at the end. */
export function useGrowthStep(tree: Growth, step: number) {
  const [node, line] = tree.steps[step] ?? [0, "done"];
  const { decided, settled } = useMemo(() => momentsOf(tree), [tree]);
  const progress = useCallback(
    (id: number) => (step >= (settled[id] ?? 0) ? "settled" : step >= (decided[id] ?? 0) ? "chosen" : "open"),
    [settled, step],
  );
  return { node, line, progress: line === "done" ? undefined : progress };
}
