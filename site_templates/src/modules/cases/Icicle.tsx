/** A whole tree in small: each node is a bar of its classes, as wide as its rows, above those of its children. */

import type { Outline, TreeNode } from "../../engine/protocol";
import { inClassOrder, sizeOf } from "../../figures/classes";
import { childrenOf, nodeOf } from "../../figures/tree/shape";
import type { Names } from "../../state/names";
import { Mix } from "./Groups";

/** A node with a smaller share of the rows would be thinner than a pixel. */
const THINNEST = 0.001;
const DEEPEST = 16;

interface Props {
  tree: Outline;
  names: Names;
  /** Nodes down to this depth are named. Those below are bare bars. */
  named: number;
}

export function Icicle({ tree, names, named }: Props) {
  const draw = (node: TreeNode, depth: number, branch?: string) => {
    const rows = sizeOf(node.counts);
    const asks = node.attribute !== null && depth < named && names.column(node.attribute);
    const children = depth < DEEPEST && rows >= THINNEST * tree.rows ? childrenOf(tree, node.id) : [];
    return (
      <div key={node.id} class={depth > named ? "block bare" : "block"} style={{ flexGrow: rows }}>
        {branch && depth <= named && (
          <p class="aside" title={branch}>
            {branch}
          </p>
        )}
        <Mix counts={inClassOrder(tree.classes, node.counts)} />
        {asks && (
          <p class="asks" title={asks}>
            {asks}
          </p>
        )}
        <div class="below">
          {children.map((id) => {
            const child = nodeOf(tree, id);
            return draw(child, depth + 1, names.branch(node, child.branch ?? ""));
          })}
        </div>
      </div>
    );
  };
  return (
    <div class="icicle" aria-hidden="true">
      {draw(nodeOf(tree, 0), 0)}
    </div>
  );
}
