/** What the core says about a case, and the order of a case's pages. */

import type { Outline, Setup, TableData, Text } from "../../engine/protocol";
import type { Scored } from "../../figures/scores/types";
import type { Brief } from "../../state/sources";

/** Each stage's pages. The first gives the stage its name; the others are there if the story has them. */
export const STAGES = [
  ["data"],
  ["attributes"],
  ["entropy"],
  ["gain"],
  ["choice"],
  ["tree", "pruning", "plane"],
  ["predict"],
  ["says", "trust", "fairness"],
  ["change"],
] as const;

export type PageId = (typeof STAGES)[number][number];

export interface Page {
  lead: Text;
  notes: Text[];
}

export interface Group {
  name: Text;
  /** In class order. */
  counts: number[];
  answer?: number;
}

export interface Story {
  question: Text;
  pages: Partial<Record<PageId, Page>>;
  groups: Group[];
  /** The smaller of two classes. */
  rare: number | null;
  scores?: { classes: string[]; tree: Scored; baseline: Scored };
  /** The unpruned tree, and the held-out accuracy of that and of the pruned one. */
  full?: { tree: Outline; held: number[] };
  sensitive?: { title: Text; groups: Group[] }[];
}

export interface Changes {
  page: Page;
  original: Outline;
  /** For the original, and then for the reader's tree. */
  differing: number[][];
  held: (number | null)[];
}

declare module "../../engine/protocol" {
  interface Methods {
    "cases.story": [{ brief: Brief }, Story];
    "cases.changes": [{ setup: Setup; table?: TableData }, Changes];
  }
}
