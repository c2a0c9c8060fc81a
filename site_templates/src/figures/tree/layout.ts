/** The size and place of every card of a tree. */

import { hierarchy, tree as tidy } from "d3-hierarchy";
import type { Branch, Outline, TreeNode } from "../../engine/protocol";
import { count, t } from "../../state/language";
import type { Names } from "../../state/names";
import { inClassOrder } from "../classes";
import { impurityOf } from "../scoring";
import { type Wrapped, wrap } from "../text";
import type { Unfolded } from "./folding";
import { type Marks, marksFor } from "./marks";
import { childrenOf, nodeOf, shapeOf } from "./shape";

export const TITLE_LINE = 18;
export const LABEL_LINE = 16;
const PADDING = 7;
const FOOTER = 15;
const WIDEST_TITLE = 124;
const WIDEST_LABEL = 104;
const SIBLING_GAP = 10;
const COUSIN_GAP = 18;
const EDGE_HEIGHT = 40;
const EMPTY_BRANCHES_NAMED = 3;

export interface Card {
  key: string;
  /** A node; all the empty branches of one; or the children of one that are not yet drawn. */
  kind: "node" | "empty" | "more";
  /** For the last two kinds, the node that they hang from. */
  node: TreeNode;
  parent: Card | null;
  children: Card[];
  title: Wrapped;
  /** The branch, written above the card. */
  label: Wrapped;
  footer: string;
  marks: Marks;
  marksTop: number;
  /** Of each class, how many of the parent's rows went to earlier siblings. */
  before: number[];
  /** How many nodes are folded away beneath it. */
  folded: number;
  /** The middle of the card's top edge. */
  x: number;
  y: number;
  /** The bottom of the tallest card on its level. Edges fan out only below that. */
  floor: number;
  width: number;
  height: number;
}

export interface Bounds {
  left: number;
  top: number;
  right: number;
  bottom: number;
}

export interface Layout {
  /** Parents first. */
  cards: Card[];
  byNode: Map<number, Card>;
  bounds: Bounds;
}

export const labelHeight = (card: Card): number =>
  card.parent ? card.label.lines.length * LABEL_LINE + 4 : 0;

/** The room that a card takes with its label and its fold button. */
export function boundsOf(card: Card): Bounds {
  const half = spanOf(card) / 2;
  return {
    left: card.x - half,
    top: card.y - Math.max(labelHeight(card), card.node.forced ? 12 : 0),
    right: card.x + half,
    bottom: card.y + card.height + 16,
  };
}

const spanOf = (card: Card): number => Math.max(card.width, card.label.width);

export function layOut(tree: Outline, unfolded: Unfolded, names: Names): Layout {
  const cards = cardsOf(tree, unfolded, names);
  const root = tidy<Card>()
    .nodeSize([1, 1])
    .separation(
      (a, b) => (spanOf(a.data) + spanOf(b.data)) / 2 + (a.parent === b.parent ? SIBLING_GAP : COUSIN_GAP),
    )(hierarchy(cards[0] as Card));
  const levels: Card[][] = [];
  root.each(({ data, depth, x }) => {
    data.x = x;
    levels[depth] ??= [];
    levels[depth].push(data);
  });
  let y = 0;
  for (const level of levels) {
    y += level.reduce((most, card) => Math.max(most, labelHeight(card)), 0);
    const floor = y + level.reduce((most, card) => Math.max(most, card.height), 0);
    for (const card of level) Object.assign(card, { y, floor });
    y = floor + EDGE_HEIGHT;
  }
  const bounds = cards.map(boundsOf).reduce((all, one) => ({
    left: Math.min(all.left, one.left),
    top: Math.min(all.top, one.top),
    right: Math.max(all.right, one.right),
    bottom: Math.max(all.bottom, one.bottom),
  }));
  const byNode = new Map(cards.filter(({ kind }) => kind === "node").map((card) => [card.node.id, card]));
  return { cards, byNode, bounds };
}

function cardsOf(tree: Outline, unfolded: Unfolded, names: Names): Card[] {
  const answer = (node: TreeNode) => names.value(tree.target, node.prediction);
  const label = (asking: TreeNode, branch: Branch) => {
    const side = names.branch(asking, branch);
    const takesGaps = asking.threshold !== null && asking.missing === branch;
    return takesGaps && tree.gaps.includes(asking.attribute ?? "") ? t("figure.or_missing", { side }) : side;
  };
  const nodeCard = (node: TreeNode, parent: Card | null): Card => {
    const marks = marksFor(inClassOrder(tree.classes, node.counts));
    const countable = marks.across && marks.counts.every(Number.isInteger);
    const footer = `${countable ? "" : `${count(marks.size)} · `}${impurityOf(tree, node)}`;
    const title = node.attribute === null ? answer(node) : names.column(node.attribute);
    return card(
      "node",
      node,
      parent,
      title,
      parent ? label(parent.node, node.branch ?? "") : "",
      footer,
      marks,
    );
  };
  const cards = [nodeCard(nodeOf(tree, 0), null)];
  for (const parent of cards) {
    if (parent.kind !== "node") continue;
    const { node } = parent;
    const [children, shown] = [childrenOf(tree, node.id), unfolded.get(node.id) ?? 0];
    if (!shown) {
      parent.folded = shapeOf(tree).below[node.id] ?? 0;
      continue;
    }
    let before = tree.classes.map(() => 0);
    for (const id of children.slice(0, shown)) {
      const child = { ...nodeCard(nodeOf(tree, id), parent), before };
      before = before.map((count, label) => count + (child.marks.counts[label] ?? 0));
      parent.children.push(child);
    }
    if (children.length > shown) {
      parent.children.push(
        card("more", node, parent, t("figure.more", { count: children.length - shown }), "", ""),
      );
    }
    if (node.empty_branches.length) {
      const branches = node.empty_branches;
      const named =
        branches.length > EMPTY_BRANCHES_NAMED
          ? t("figure.other_values", { count: branches.length })
          : branches.map((branch) => names.branch(node, branch)).join(t("figure.comma"));
      parent.children.push(card("empty", node, parent, answer(node), named, t("figure.no_rows")));
    }
    for (const child of parent.children) cards.push(child);
  }
  return cards;
}

function card(
  kind: Card["kind"],
  node: TreeNode,
  parent: Card | null,
  titleText: string,
  labelText: string,
  footer: string,
  marks = marksFor([]),
): Card {
  const title = wrap(titleText, "600 14px", WIDEST_TITLE);
  const marksTop = PADDING + title.lines.length * TITLE_LINE + 2;
  return {
    key: `${kind}${node.id}`,
    ...{ kind, node, parent, title, footer, marks, marksTop },
    label: wrap(labelText, "13px", WIDEST_LABEL),
    children: [],
    before: [],
    folded: 0,
    x: 0,
    y: 0,
    floor: 0,
    width:
      Math.ceil(Math.max(title.width, marks.width, wrap(footer, "11px", Infinity).width)) + 2 * PADDING + 2,
    height: marksTop + marks.height + (footer ? FOOTER : 0) + PADDING - 1,
  };
}
