import { useMemo, useState } from "preact/hooks";
import type { Outline } from "../../engine/protocol";
import { BATCH, everything, opening, revealing, type Unfolded } from "./folding";

/** The width that one end of the tree needs for its labels to be legible. */
const END_WIDTH = 72;

export interface Folding {
  unfolded: Unfolded;
  toggle: (node: number) => void;
  showMore: (node: number) => void;
  unfoldAll: () => void;
  foldAll: () => void;
}

/** The reader's folds in one tree, opened wherever they would hide the node in focus. */
export function useFolding(tree: Outline, width: number, focus: number, withChildren: boolean): Folding {
  const [own, setOwn] = useState<{ tree: Outline; unfolded: Unfolded } | null>(null);
  const room = Math.floor(width / END_WIDTH);
  // A new tree opens with the focus unfolded, so that a forced split is seen to regrow.
  const first = useMemo(() => revealing(tree, opening(tree, room), focus, true), [tree, room]);
  const chosen = own?.tree === tree ? own.unfolded : first;
  const unfolded = useMemo(() => revealing(tree, chosen, focus, withChildren), [chosen, focus, withChildren]);
  const set = (node: number, shown: number) => setOwn({ tree, unfolded: new Map(unfolded).set(node, shown) });
  return {
    unfolded,
    toggle: (node) => set(node, unfolded.get(node) ? 0 : BATCH),
    showMore: (node) => set(node, (unfolded.get(node) ?? 0) + BATCH),
    unfoldAll: () => setOwn({ tree, unfolded: everything(tree) }),
    foldAll: () => setOwn({ tree, unfolded: new Map([[0, BATCH]]) }),
  };
}
