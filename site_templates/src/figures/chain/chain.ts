/** The chain H(D) → subsets → H(D|A) → Gain as the core gives it, and which of its bars is lit. */

import "./chain.css";
import { useState } from "preact/hooks";
import type { Text } from "../../engine/protocol";
import type { View } from "../../state/store";
import { useReply } from "../../state/useReply";

export const STEP = { whole: 0, subsets: 1, conditional: 2, gain: 3, score: 4 } as const;

export interface Bar {
  name: Text;
  /** In class order. */
  counts: number[];
  impurity: number;
}

export interface CalculationLine {
  step: number;
  caption: Text;
  terms: { tex: string; bar: number | null }[];
  bar: number | null;
}

export interface Chain {
  /** Entropy or Gini, of the rows that the bars hold: before the split, after it, and the difference. */
  before: number;
  after: number;
  fall: number;
  /** What to call the difference: it is the gain only if nothing is yet to be taken off it. */
  fall_name: Text;
  /** Those rows, in class order. Rows that are to be shared out are not among them. */
  counts: number[];
  bars: Bar[];
  lines: CalculationLine[];
  /** One for each step; the last is there only if the score is not the fall itself. */
  sentences: Text[];
}

declare module "../../engine/protocol" {
  interface Methods {
    "entropy.chain": [{ node: number; attribute: string | null }, Chain];
    "entropy.rows": [{ node: number; attribute: string }, number[][]];
  }
}

export interface ChainProps {
  view: View;
  node: number;
  /** One of the node's candidates, or null for H(D) alone. */
  attribute: string | null;
  /** How far the chain is built; all the way if not given. */
  step?: number;
  /** Figures that share this light up together. */
  light?: Light;
}

export const useChain = ({ view, node, attribute }: ChainProps): Chain | undefined =>
  useReply(view.experiment, "entropy.chain", { node, attribute });

export const total = (counts: number[]): number => counts.reduce((sum, each) => sum + each, 0);

export interface Light {
  bar: number | null;
  point(bar: number | null): void;
  /** Keeps a bar lit when the pointer has left, or lets it go. */
  pin(bar: number): void;
  pinned: number | null;
}

/** The bar that is pointed at, or else the pinned one. Both are forgotten when `about` changes. */
export function useLight(about: string): Light {
  const dark = { about, pointed: null as number | null, pinned: null as number | null };
  const [kept, setKept] = useState(dark);
  const now = (state: typeof dark) => (state.about === about ? state : dark);
  const { pointed, pinned } = now(kept);
  return {
    bar: pointed ?? pinned,
    pinned,
    point: (bar) => setKept((last) => ({ ...now(last), pointed: bar })),
    pin: (bar) => setKept((last) => ({ ...dark, pinned: now(last).pinned === bar ? null : bar })),
  };
}

/** The attributes of a button that stands for a bar: pointing, focusing or tapping lights it. */
export function lighting(bar: number, light?: Light) {
  return {
    "data-bar": bar,
    "data-lit": light?.bar === bar ? "" : undefined,
    "aria-pressed": light?.pinned === bar,
    onPointerEnter: () => light?.point(bar),
    onPointerLeave: () => light?.point(null),
    onFocus: () => light?.point(bar),
    onBlur: () => light?.point(null),
    onClick: () => light?.pin(bar),
  };
}
