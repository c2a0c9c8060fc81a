/** Which parts of a tree are unfolded. */

import type { Outline } from "../../engine/protocol";
import { sizeOf } from "../classes";
import { childrenOf, edgesTo, nodeOf } from "./shape";

/** How many of each node's children are drawn. A node that is absent is folded. */
export type Unfolded = ReadonlyMap<number, number>;

/** A node with more children than this shows them a batch at a time. */
export const BATCH = 24;

const ALWAYS_WHOLE = 10;
const MOST_AT_OPENING = 60;
const MOST_UNFOLDED = 10_000;

/** The whole tree if it `fits`; otherwise the nodes with the most rows, for as long as it does. */
export function opening(tree: Outline, fits: (unfolded: Unfolded, whole: boolean) => boolean): Unfolded {
  const size = tree.nodes.length;
  if (size <= ALWAYS_WHOLE || (size <= MOST_AT_OPENING && fits(everything(tree), true)))
    return everything(tree);
  const unfolded = new Map([[0, BATCH]]);
  const inner = (id: number) =>
    childrenOf(tree, id).filter((child, at) => at < BATCH && childrenOf(tree, child).length);
  const waiting = inner(0);
  for (let tries = 0; waiting.length && tries < MOST_AT_OPENING; tries++) {
    waiting.sort((a, b) => sizeOf(nodeOf(tree, a).counts) - sizeOf(nodeOf(tree, b).counts));
    const id = waiting.pop() as number;
    if (fits(unfolded.set(id, BATCH), false)) waiting.push(...inner(id));
    else unfolded.delete(id);
  }
  return unfolded;
}

/** Level by level, as much of the tree as can be laid out without a pause. */
export function everything(tree: Outline): Unfolded {
  const unfolded = new Map<number, number>();
  const reached = [0];
  for (const id of reached) {
    const children = childrenOf(tree, id).slice(0, MOST_UNFOLDED - reached.length);
    if (children.length) unfolded.set(id, children.length);
    reached.push(...children);
  }
  return unfolded;
}

/** Unfolded far enough to show a node, and its children too if asked. The same object if it already is. */
export function revealing(tree: Outline, unfolded: Unfolded, id: number, children = false): Unfolded {
  const needed = edgesTo(tree, id).map(([parent, child]): [number, number] => [
    parent.id,
    childrenOf(tree, parent.id).indexOf(child.id) + 1,
  ]);
  if (children && childrenOf(tree, id).length) needed.push([id, 1]);
  const lacking = needed.filter(([node, least]) => (unfolded.get(node) ?? 0) < least);
  const batches = lacking.map(([node, least]): [number, number] => [node, Math.ceil(least / BATCH) * BATCH]);
  return lacking.length ? new Map([...unfolded, ...batches]) : unfolded;
}
