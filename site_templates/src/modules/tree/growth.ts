/** What has happened to each node by a given step of the growth. */

import type { Growth } from "../../engine/protocol";

interface Moments {
  /** The step at which each node got its question, or became a leaf. */
  decided: number[];
  /** The step at which its rows went down to its children, or it became a leaf. */
  settled: number[];
}

export function momentsOf(tree: Growth): Moments {
  const moments: Moments = { decided: [], settled: [] };
  tree.steps.forEach(([node, line], step) => {
    if (line === "done") return;
    moments.settled[node] = step;
    if (line !== "split") moments.decided[node] = step;
  });
  return moments;
}

export function progressAt({ decided, settled }: Moments, step: number) {
  return (node: number) =>
    step >= (settled[node] ?? 0) ? "settled" : step >= (decided[node] ?? 0) ? "chosen" : "open";
}
