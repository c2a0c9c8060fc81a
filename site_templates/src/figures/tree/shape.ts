/** Finding one's way in the flat list of a tree's nodes. */

import type { Branch, Outline, Path, TreeNode } from "../../engine/protocol";

interface Shape {
  children: number[][];
  /** How many nodes lie below each node. */
  below: number[];
}

const shapes = new WeakMap<Outline, Shape>();

export function shapeOf(tree: Outline): Shape {
  let shape = shapes.get(tree);
  if (!shape) {
    const children = tree.nodes.map((): number[] => []);
    const below = tree.nodes.map(() => 0);
    for (const { id, parent } of tree.nodes) if (parent !== null) children[parent]?.push(id);
    for (const { id, parent } of tree.nodes.toReversed()) {
      if (parent !== null) below[parent] = (below[parent] ?? 0) + (below[id] ?? 0) + 1;
    }
    shape = { children, below };
    shapes.set(tree, shape);
  }
  return shape;
}

export const nodeOf = (tree: Outline, id: number): TreeNode => tree.nodes[id] as TreeNode;

export const childrenOf = (tree: Outline, id: number): number[] => shapeOf(tree).children[id] ?? [];

/** Each parent and child on the way from the root down to a node. */
export function edgesTo(tree: Outline, id: number): [parent: TreeNode, child: TreeNode][] {
  const edges: [TreeNode, TreeNode][] = [];
  for (let node = nodeOf(tree, id); node.parent !== null; node = nodeOf(tree, node.parent)) {
    edges.push([nodeOf(tree, node.parent), node]);
  }
  return edges.reverse();
}

/** A branch as a `Path` holds it. */
export const branchKey = (branch: Branch | null): string => [branch ?? ""].flat().join("\n");

export const pathTo = (tree: Outline, id: number): Path =>
  edgesTo(tree, id).map(([parent, child]) => [parent.attribute ?? "", branchKey(child.branch)]);

/** The node at the end of a path, or the last one on it that this tree has. */
export function nodeAt(tree: Outline, path: Path): number {
  let id = 0;
  for (const [attribute, branch] of path) {
    const child = childrenOf(tree, id).find((each) => branchKey(nodeOf(tree, each).branch) === branch);
    if (child === undefined || nodeOf(tree, id).attribute !== attribute) break;
    id = child;
  }
  return id;
}
