/** The tree at each step of its pruning. A node keeps its id throughout; one that has gone has no parent. */

import type { Outline, TreeNode } from "../../../engine/protocol";
import { childrenOf, nodeOf } from "../../../figures/tree/shape";
import type { Decision } from "./replies";

export interface Step {
  /** How many decisions have taken effect. */
  made: number;
  /** The decision that it is about. The first step and the last have none. */
  index: number | null;
}

export interface Frame {
  tree: Outline;
  /** The nodes that are about to go. */
  going: ReadonlySet<number>;
  rising: ReadonlySet<number>;
}

/** A decision is weighed in one step. If it changes the tree, it does so in another. */
export function stepsOf(decisions: Decision[]): Step[] {
  const middle = decisions.flatMap(({ action }, index) =>
    (action === "keep" ? [index] : [index, index + 1]).map((made) => ({ made, index })),
  );
  return [{ made: 0, index: null }, ...middle, { made: decisions.length, index: null }];
}

export function frameAt(grown: Outline, decisions: Decision[], { made, index }: Step): Frame {
  const tree = after(grown, decisions.slice(0, made));
  const pending = index === made ? decisions[index] : undefined;
  if (index === null && made === 0) {
    const kept = new Set(subtree(after(grown, decisions), 0));
    return { tree, going: new Set(subtree(tree, 0).filter((id) => !kept.has(id))), rising: new Set() };
  }
  if (!pending || pending.action === "keep") return { tree, going: new Set(), rising: new Set() };
  const rising = new Set(pending.raised === null ? [] : subtree(tree, pending.raised));
  const going = subtree(tree, pending.node).filter((id) => id !== pending.node && !rising.has(id));
  return { tree, going: new Set(going), rising };
}

function subtree(tree: Outline, top: number): number[] {
  const ids = [top];
  for (const id of ids) for (const child of childrenOf(tree, id)) ids.push(child);
  return ids;
}

function after(grown: Outline, decisions: Decision[]): Outline {
  const changes = decisions.filter(({ action }) => action !== "keep");
  if (!changes.length) return grown;
  const nodes = [...grown.nodes];
  for (const { node, raised, regrown } of changes) {
    const old = nodes[node] as TreeNode;
    nodes[node] = { ...old, attribute: null, threshold: null, forced: false, empty_branches: [] };
    if (raised === null) continue;
    for (const each of nodes) if (each.parent === node) nodes[each.id] = { ...each, parent: null };
    for (const each of regrown) nodes[each.id] = each;
  }
  const tree = { ...grown, nodes };
  const depths = new Map([[0, 0]]);
  const summary = { ...grown.summary, leaves: 0, depth: 0 };
  for (const node of nodes) {
    if (node.parent !== null) {
      const above = depths.get(node.parent);
      if (above === undefined || nodeOf(tree, node.parent).attribute === null)
        nodes[node.id] = { ...node, parent: null };
      else depths.set(node.id, above + 1);
    }
    summary.depth = Math.max(summary.depth, depths.get(node.id) ?? 0);
    if (depths.has(node.id) && node.attribute === null) summary.leaves++;
  }
  return { ...tree, summary: { ...summary, nodes: depths.size } };
}
