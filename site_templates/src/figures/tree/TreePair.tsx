/** Trees side by side, with their differences marked and their size and accuracy beneath. */

import "./pair.css";
import type { ComponentChildren } from "preact";
import { useCallback, useMemo, useState } from "preact/hooks";
import type { Outline } from "../../engine/protocol";
import { t } from "../../state/language";
import { type Names, namesOf } from "../../state/names";
import { select, selectedPath, type View } from "../../state/store";
import { Legend } from "../classes";
import { type Column, SummaryTable } from "./SummaryTable";
import { nodeAt } from "./shape";
import { TreeFigure } from "./TreeFigure";

export interface Side {
  id: string;
  title: string;
  /** If it is the view's own tree, its selection is the store's. */
  tree: Outline;
  /** The nodes that the other tree lacks, as the core found them. */
  differing?: number[];
}

interface Props {
  view: View;
  sides: Side[];
  more?: Column[];
  /** Stands in the place of a second tree. */
  children?: ComponentChildren;
}

export function TreePair({ view, sides, more, children }: Props) {
  const names = namesOf(view.experiment);
  return (
    <div class="tree-pair">
      <div class="pair-sides">
        {sides.map((side) => (
          <Pane key={side.id} side={side} names={names} shared={side.tree === view.tree} />
        ))}
        {children && <div class="pair-vacancy">{children}</div>}
      </div>
      <footer>
        <SummaryTable
          more={more}
          trees={sides.map(({ id, title, tree }) => ({ id, title, summary: tree.summary }))}
        />
        <div>
          <Legend tree={view.tree} names={names} />
          {sides.some(({ differing }) => differing?.length) && <p class="pair-key">{t("figure.differs")}</p>}
        </div>
      </footer>
    </div>
  );
}

function Pane({ side, names, shared }: { side: Side; names: Names; shared: boolean }) {
  const { id, title, tree, differing } = side;
  const [own, setOwn] = useState<{ tree: Outline; node: number }>();
  const choose = useCallback((node: number) => setOwn({ tree, node }), [tree]);
  const flagged = useMemo(() => new Set(differing), [differing]);
  // A broader tree gets more room, so that the smaller of two is not drawn as the larger.
  const breadth = Math.max(4, Math.min(8, tree.summary.leaves));
  // By path, not by id: the tree may be a step behind the store's while Python works.
  const node = shared ? nodeAt(tree, selectedPath.value) : own?.tree === tree ? own.node : 0;
  return (
    <section
      data-side={id}
      style={{ flexGrow: breadth }}
      class={shared || own?.tree === tree ? "" : "unpicked"}
    >
      <TreeFigure {...{ tree, names, flagged }} selected={node} onSelect={shared ? select : choose}>
        <h2>{title}</h2>
      </TreeFigure>
    </section>
  );
}
