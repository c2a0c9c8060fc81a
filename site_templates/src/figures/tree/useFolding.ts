import { useMemo, useState } from "preact/hooks";
import type { Outline } from "../../engine/protocol";
import type { Names } from "../../state/names";
import type { Size } from "../useSize";
import { BATCH, everything, opening, revealing, type Unfolded } from "./folding";
import { layOut } from "./layout";
import { SMALLEST_LEGIBLE, scaleToFit } from "./useCamera";

/** A tree that has to be folded anyway opens at no less than this scale. */
const COMFORTABLE = 0.78;

export interface Folding {
  unfolded: Unfolded;
  toggle: (node: number) => void;
  showMore: (node: number) => void;
  unfoldAll: () => void;
  foldAll: () => void;
}

/** The reader's folds in one tree, opened wherever they would hide the node in focus. */
export function useFolding(
  tree: Outline,
  names: Names,
  size: Size,
  focus: number,
  withChildren: boolean,
  /** The folds belong to this tree, of which `tree` may be a stage in pruning. */
  grown = tree,
): Folding {
  const [own, setOwn] = useState<{ tree: Outline; unfolded: Unfolded } | null>(null);
  const fits = (unfolded: Unfolded, whole: boolean) =>
    scaleToFit(size, layOut(grown, unfolded, names).bounds) >= (whole ? SMALLEST_LEGIBLE : COMFORTABLE);
  // A new tree opens with the focus unfolded, so that a forced split is seen to regrow.
  const first = useMemo(() => revealing(tree, opening(grown, fits), focus, true), [grown, size.width]);
  const chosen = own?.tree === grown ? own.unfolded : first;
  const unfolded = useMemo(
    () => revealing(tree, chosen, focus, withChildren),
    [tree, chosen, focus, withChildren],
  );
  const set = (node: number, shown: number) =>
    setOwn({ tree: grown, unfolded: new Map(unfolded).set(node, shown) });
  return {
    unfolded,
    toggle: (node) => set(node, unfolded.get(node) ? 0 : BATCH),
    showMore: (node) => set(node, (unfolded.get(node) ?? 0) + BATCH),
    unfoldAll: () => setOwn({ tree: grown, unfolded: everything(grown) }),
    foldAll: () => setOwn({ tree: grown, unfolded: new Map([[0, BATCH]]) }),
  };
}
