/** Which parts of a tree are unfolded. */

import type { Outline } from "../../engine/protocol";
import { sizeOf } from "../classes";
import { childrenOf, edgesTo, nodeOf } from "./shape";

/** How many of each node's children are drawn. A node that is absent is folded. */
export type Unfolded = ReadonlyMap<number, number>;

/** A node with more children than this shows them a batch at a time. */
export const BATCH = 24;

const SMALL_TREE = 40;
const OPENING_DEPTH = 3;
const MOST_UNFOLDED = 10_000;

/** A small tree whole; of a larger one, the nodes with the most rows, while there is room for their ends. */
export function opening(tree: Outline, room: number): Unfolded {
  if (tree.nodes.length <= SMALL_TREE) return everything(tree);
  const unfolded = new Map<number, number>();
  const waiting = [{ id: 0, depth: 0, size: tree.rows }];
  let ends = 1;
  for (let next = waiting.pop(); next; next = waiting.pop()) {
    const children = childrenOf(tree, next.id).slice(0, BATCH);
    const added = children.length - (nodeOf(tree, next.id).empty_branches.length ? 0 : 1);
    if (!children.length || next.depth >= OPENING_DEPTH || (next.id && ends + added > room)) continue;
    unfolded.set(next.id, BATCH);
    ends += added;
    for (const id of children)
      waiting.push({ id, depth: next.depth + 1, size: sizeOf(nodeOf(tree, id).counts) });
    waiting.sort((a, b) => a.size - b.size);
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
