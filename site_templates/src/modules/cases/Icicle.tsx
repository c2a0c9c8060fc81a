/** A tree in small: each node is a bar of its classes, as wide as its rows, above those of its children. */

import type { Outline, TreeNode } from "../../engine/protocol";
import { inClassOrder, sizeOf } from "../../figures/classes";
import { childrenOf, nodeOf } from "../../figures/tree/shape";
import type { Names } from "../../state/names";
import { Mix } from "./Groups";

const DEEPEST = 3;

export function Icicle({ tree, names }: { tree: Outline; names: Names }) {
  const draw = (node: TreeNode, depth: number, branch?: string) => {
    const asks = node.attribute !== null && `${names.column(node.attribute)}?`;
    return (
      <div key={node.id} class="block" style={{ flexGrow: sizeOf(node.counts) }}>
        <p title={[branch, asks].filter(Boolean).join(" · ")}>
          {branch && <span class="aside">{branch}</span>}
          {asks && <b>{asks}</b>}
        </p>
        <Mix counts={inClassOrder(tree.classes, node.counts)} />
        {depth < DEEPEST && (
          <div class="below">
            {childrenOf(tree, node.id).map((id) => {
              const child = nodeOf(tree, id);
              return draw(child, depth + 1, names.branch(node, child.branch ?? ""));
            })}
          </div>
        )}
      </div>
    );
  };
  return (
    <div class="icicle" aria-hidden="true">
      {draw(nodeOf(tree, 0), 0)}
    </div>
  );
}
