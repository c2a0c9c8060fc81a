/** The live tree that every module shares: foldable, pannable, and able to show a tree half grown. */

import "./tree.css";
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import type { Outline } from "../../engine/protocol";
import { t } from "../../state/language";
import type { Names } from "../../state/names";
import { IconButton } from "../Icon";
import { useSize } from "../useSize";
import type { Phase } from "./CardView";
import { Drawing, Silhouette } from "./Drawing";
import { boundsOf, type Card, type Layout, layOut } from "./layout";
import { childrenOf } from "./shape";
import { type Camera, useCamera } from "./useCamera";
import { useFolding } from "./useFolding";

/** With more cards than this, only those near the viewport are drawn; with more of those, a silhouette. */
const MOST_CARDS = 160;

interface Props {
  tree: Outline;
  names: Names;
  /** The node to ring and keep in sight. */
  selected: number | null;
  onSelect: (node: number) => void;
  /** For a tree that is still growing, how far each node has got. */
  progress?: (node: number) => Phase;
  /** For a tree being pruned, the tree as it grew. Cards glide from one stage of it to the next. */
  grown?: Outline;
  /** Nodes that pruning is about to take away. */
  going?: ReadonlySet<number>;
  /** Nodes to draw attention to, such as those that differ from another tree's. */
  flagged?: ReadonlySet<number>;
  /** Stands in the strip above the tree, before the buttons: usually the legend. */
  children?: ComponentChildren;
  /** More buttons, given the ids of the nodes that are unfolded. */
  tools?: (drawn: () => number[]) => ComponentChildren;
}

export function TreeFigure(props: Props) {
  const { tree, names, selected, onSelect, progress, grown = tree, going, flagged, children, tools } = props;
  const svg = useRef<SVGSVGElement>(null);
  const size = useSize(svg);
  const focus = selected ?? 0;
  // While a node is weighed for pruning, what hangs from it is kept in sight, a rising branch's children too.
  const weighed = !!going && selected !== null;
  const rising = weighed ? childrenOf(tree, focus).find((child) => flagged?.has(child)) : undefined;
  const folding = useFolding(tree, names, size, rising ?? focus, !!progress || weighed, grown);
  const layout = useMemo(() => layOut(tree, folding.unfolded, names), [tree, folding.unfolded, names]);
  const focused = layout.byNode.get(focus) as Card;
  const lowest = (weighed && layout.byNode.get(rising ?? focus)?.children[0]) || focused;
  const camera = useCamera(svg, size, layout.bounds, {
    ...boundsOf(focused),
    bottom: boundsOf(lowest).bottom,
  });
  useLayoutEffect(camera.release, [grown]);
  useLayoutEffect(() => {
    if (!svg.current?.contains(document.activeElement)) return;
    svg.current.querySelector<SVGElement>(`[data-node="${focus}"]`)?.focus({ preventScroll: true });
  }, [focus]);

  const phaseOf = ({ kind, node, parent }: Card): Phase => {
    if (going?.has((kind === "node" ? node : (parent?.children[0]?.node ?? node)).id)) return "going";
    if (!progress) return "settled";
    if (parent && progress(parent.node.id) !== "settled") return "unborn";
    return kind === "node" ? progress(node.id) : "settled";
  };
  const fold = ({ node }: Card) => {
    onSelect(node.id);
    folding.toggle(node.id);
  };
  const press = ({ kind, node }: Card) => (kind === "more" ? folding.showMore(node.id) : onSelect(node.id));
  const steer = (event: KeyboardEvent) => {
    const card = layout.byNode.get(focus) as Card;
    const next = neighbour(layout, card, event.key);
    if (event.key === "Enter" || event.key === " " || (event.key === "ArrowDown" && card.folded)) fold(card);
    else if (next && phaseOf(next) !== "unborn") press(next);
    else if (!event.key.startsWith("Arrow")) return;
    event.preventDefault();
  };

  // The children of a node that is there are drawn unseen, so that their rows have a place to travel from.
  const cards = useMemo(
    () => layout.cards.filter(({ parent }) => !parent || phaseOf(parent) !== "unborn"),
    [layout, progress, going],
  );
  const near = cards.length > MOST_CARDS ? cards.filter((card) => isNear(card, camera, size)) : cards;
  const silhouette = useMemo(
    () => <Silhouette tree={tree} cards={cards.filter((card) => phaseOf(card) !== "unborn")} />,
    [cards],
  );
  const drawing = useMemo(
    // The key keeps a card of one tree from gliding into the place of an unrelated card of the next.
    () => (
      <Drawing key={grown} {...{ tree, near, phaseOf, selected, flagged }} onPress={press} onFold={fold} />
    ),
    [near, selected, flagged, onSelect],
  );
  const { x, y, k } = camera.transform;
  const folded = layout.byNode.size < tree.summary.nodes;
  return (
    <div class="tree-figure">
      <div class="figure-tools">
        {children}
        <span class="group end">
          {tree.summary.depth > 1 && (
            <button
              type="button"
              class="quiet"
              onClick={
                folded
                  ? folding.unfoldAll
                  : () => {
                      onSelect(0);
                      folding.foldAll();
                    }
              }
            >
              {t(folded ? "figure.unfold_all" : "figure.fold_all")}
            </button>
          )}
          <IconButton icon="minus" label={t("figure.zoom_out")} onClick={() => camera.zoomBy(1 / 1.4)} />
          <IconButton icon="plus" label={t("figure.zoom_in")} onClick={() => camera.zoomBy(1.4)} />
          <IconButton icon="fit" label={t("figure.fit")} onClick={camera.fit} />
          {tools?.(() => [...layout.byNode.keys()])}
        </span>
      </div>
      {/* biome-ignore lint/a11y/useSemanticElements: the group is a drawing */}
      <svg
        ref={svg}
        class="tree"
        role="group"
        aria-label={t("figure.tree", { ...tree.summary })}
        onKeyDown={steer}
      >
        <g
          class={camera.gliding ? "camera gliding" : "camera"}
          style={{ transform: `translate(${x}px, ${y}px) scale(${k})` }}
        >
          {size.width > 0 && (near.length > MOST_CARDS ? silhouette : drawing)}
        </g>
      </svg>
    </div>
  );
}

/** Whether a card, or the edge that leads to it, is in or close to the viewport. */
function isNear(card: Card, { transform }: Camera, size: { width: number; height: number }): boolean {
  const from = card.parent ?? card;
  const [left, right] = [Math.min(card.x, from.x) - 150, Math.max(card.x, from.x) + 150];
  const inWidth = transform.applyX(right) > 0 && transform.applyX(left) < size.width;
  return (
    inWidth && transform.applyY(card.y + card.height + 50) > 0 && transform.applyY(from.y - 50) < size.height
  );
}

/** The card that an arrow key leads to. */
function neighbour(layout: Layout, card: Card, key: string): Card | null | undefined {
  const level = layout.cards.filter((each) => each.y === card.y && each.kind !== "empty");
  const at = level.indexOf(card);
  const moves = {
    ArrowUp: card.parent,
    ArrowDown: card.children[0],
    ArrowLeft: level[at - 1],
    ArrowRight: level[at + 1],
  };
  return moves[key as keyof typeof moves];
}
