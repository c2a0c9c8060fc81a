import { useState } from "preact/hooks";
import { Legend } from "../../figures/classes";
import { TreeFigure } from "../../figures/tree/TreeFigure";
import { namesOf } from "../../state/names";
import type { View } from "../../state/store";

interface Props {
  view: View;
  words: string;
  node: number;
  progress?: (node: number) => "open" | "settled";
}

/** The tree to reason from while a question is open, with a ring that starts on one node. */
export function AskedTree({ view: { experiment, tree }, words, node, progress }: Props) {
  const [moved, setMoved] = useState<{ tree: View["tree"]; node: number }>();
  const names = namesOf(experiment);
  return (
    <>
      <p class="narration">{words}</p>
      <TreeFigure
        {...{ tree, names, progress }}
        selected={moved?.tree === tree ? moved.node : node}
        onSelect={(to) => setMoved({ tree, node: to })}
      >
        <Legend tree={tree} names={names} />
      </TreeFigure>
    </>
  );
}
