/** The cards and edges of a laid-out tree. */

import type { Outline } from "../../engine/protocol";
import { classColour } from "../classes";
import { CardView, type Phase } from "./CardView";
import { type Card, labelHeight } from "./layout";
import { edgesTo } from "./shape";

interface Props {
  tree: Outline;
  cards: Card[];
  /** The cards near enough to the viewport to be drawn in full. */
  near: Card[];
  phaseOf: (card: Card) => Phase;
  selected: number | null;
  flagged?: ReadonlySet<number>;
  onPress: (card: Card) => void;
  onFold: (card: Card) => void;
}

function edge(card: Card): string {
  const { parent, x } = card;
  if (!parent) return "";
  const [top, bottom] = [parent.floor, card.y - labelHeight(card)];
  const middle = (top + bottom) / 2;
  return `M${parent.x} ${parent.y + parent.height}V${top}C${parent.x} ${middle} ${x} ${middle} ${x} ${bottom}`;
}

export function Drawing({ tree, near, phaseOf, selected, flagged, onPress, onFold }: Omit<Props, "cards">) {
  const onPath = new Set(edgesTo(tree, selected ?? 0).map(([, child]) => `node${child.id}`));
  return (
    <>
      {near.map((card) => (
        <path
          key={card.key}
          class={`edge ${card.kind} ${phaseOf(card)} ${onPath.has(card.key) ? "lit" : ""}`}
          d={edge(card)}
        />
      ))}
      {near.map((card) => {
        const [phase, isNode] = [phaseOf(card), card.kind === "node"];
        return (
          <CardView
            key={card.key}
            {...{ card, phase, onPress, onFold }}
            answer={tree.classes.indexOf(card.node.prediction)}
            selected={isNode && card.node.id === selected}
            flagged={isNode && !!flagged?.has(card.node.id)}
          />
        );
      })}
    </>
  );
}

/** A tree seen from too far away to read: one path for the edges, and one for each class's cards. */
export function Silhouette({ tree, cards }: Pick<Props, "tree" | "cards">) {
  const faces = (label: string) =>
    cards
      .filter(({ node }) => node.prediction === label)
      .map(({ x, y, width, height }) => `M${x - width / 2} ${y}h${width}v${height}h${-width}z`);
  return (
    <g class="silhouette">
      <path class="edge" d={cards.map(edge).join("")} />
      {tree.classes.map((label, index) => (
        <path key={label} d={faces(label).join("")} fill={classColour(index)} />
      ))}
    </g>
  );
}
