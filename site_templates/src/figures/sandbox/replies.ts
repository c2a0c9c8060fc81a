/** What the core answers about a sample, a file, and a row that was scored. */

import type { Language, NoArgs, Outline, Text } from "../../engine/protocol";
import type { Scored } from "../scores/types";

export interface Field {
  name: string;
  /** What it opens with. */
  cell: string;
  /** Whether any node asks for it. */
  asked: boolean;
  /** The categories to offer, or else the span of the table's numbers. */
  values?: string[];
  span?: string;
}

export interface Journey {
  label: string;
  ending: "empty_branch" | "unseen_value" | "shared" | null;
  steps: { node: number; sentence: Text }[];
  probabilities: number[];
  /** The nodes that vote, if the sample was shared out. */
  shares: { node: number; weight: number }[];
}

export interface Answered {
  csv: string;
  /** Each column's name and first cells. The last two are the prediction and the fallback. */
  preview: string[][];
  rows: number;
  sentences: Text[];
  classes: string[];
  tree: Scored | null;
  baseline: Scored | null;
}

declare module "../../engine/protocol" {
  interface Methods {
    "sandbox.form": [NoArgs, Field[]];
    "sandbox.walk": [{ cells: [name: string, cell: string][] }, Journey];
    "sandbox.file": [{ key: string; language: Language }, Answered];
    "evaluation.path": [{ row: number; test?: string }, { tree: Outline; journey: Journey }];
  }
}
