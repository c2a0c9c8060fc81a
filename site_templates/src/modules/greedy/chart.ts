/** A landscape with its wording: what the 3D scene and the 2D table both draw. */

import { sizeOf } from "../../figures/classes";
import { nodeOf } from "../../figures/tree/shape";
import { pick, t } from "../../state/language";
import { namesOf } from "../../state/names";
import type { View } from "../../state/store";
import type { Landscape, Row } from "./replies";

export interface ChartRow extends Row {
  title: string;
  /** How many rows of the table it holds, and a leaf's answer. */
  note: string;
  /** The place of the attribute that it splits on, or -1. */
  winner: number;
  current: boolean;
}

export interface Chart {
  score: string;
  attributes: { name: string; title: string }[];
  rows: ChartRow[];
  /** The highest score in it. */
  highest: number;
  /** The attribute whose fortunes the sentence tells: the winner here or, at the root, the next. */
  followed: number;
}

export function chartOf({ experiment, tree }: View, { score, attributes, rows }: Landscape): Chart {
  const names = namesOf(experiment);
  const current = rows.findLastIndex(({ ahead }) => !ahead);
  const worded = rows.map((row, index): ChartRow => {
    const node = nodeOf(tree, row.node);
    const skips = row.depth > (rows[index - 1]?.depth ?? 0) + 1;
    const way =
      node.parent === null ? t("figure.root") : names.condition(nodeOf(tree, node.parent), node.branch ?? "");
    const fields = { rows: sizeOf(node.counts), label: names.value(tree.target, node.prediction) };
    return {
      ...row,
      title: skips ? `… ${way}` : way,
      note: t(node.attribute === null ? "greedy.leaf" : "greedy.rows", fields),
      winner: node.attribute === null ? -1 : attributes.indexOf(node.attribute),
      current: index === current,
    };
  });
  const scores = rows.flatMap(({ cells }) => cells.filter((cell) => typeof cell === "number"));
  return {
    score: pick(score),
    attributes: attributes.map((name) => ({ name, title: names.column(name) })),
    rows: worded,
    highest: Math.max(0, ...scores) || 1,
    followed: (worded[current || 1] ?? worded[0])?.winner ?? -1,
  };
}
