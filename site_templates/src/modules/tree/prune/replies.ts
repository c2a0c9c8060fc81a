import type { NoArgs, Outline, Text, TreeNode } from "../../../engine/protocol";

/** A decision, as far as it changes the drawing. Ids are those of the tree as it grew. */
export interface Decision {
  node: number;
  action: "keep" | "cut" | "raise";
  /** The child whose subtree rose, and that subtree afterwards. */
  raised: number | null;
  regrown: TreeNode[];
}

/** The tree for every alpha from this one to the next stage's. `pick` is a short number in that range. */
export interface AlphaStage {
  alpha: number;
  leaves: number;
  pick: number;
}

export interface ValidationRows {
  rows: number[];
  growing: number[];
  accuracy: [before: number, after: number];
}

export interface Overview {
  /** Null if the tree was left alone. */
  grown: Outline | null;
  decisions: Decision[];
  report: Text;
  /** Leaves that rest on very few rows. */
  thin: number[];
  path: AlphaStage[] | null;
  /** An alpha that prunes this tree noticeably. */
  alpha: number;
  validation: ValidationRows | null;
}

export interface Working {
  verdict: Text;
  outcome: Text | null;
  arithmetic: [caption: Text, formula: string][];
}

declare module "../../../engine/protocol" {
  interface Methods {
    "pruning.overview": [NoArgs, Overview];
    "pruning.decision": [{ index: number }, Working];
  }
}
