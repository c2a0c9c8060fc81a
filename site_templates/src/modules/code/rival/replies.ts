/** What `id3core.api.rival` answers. */

import type { Language, NoArgs, Outline, TableData, Text } from "../../../engine/protocol";

export const ENTRANTS = ["learner", "lab", "rival"] as const;
export type Entrant = (typeof ENTRANTS)[number];

export interface Entry {
  tree: Outline;
  /** For each held-out row. */
  answers: string[];
  hits: number;
  accuracy: number;
}

export interface Verdict {
  /** Places among the held-out rows. */
  disagreements: number[];
  sentence: Text;
}

export interface Comparison {
  lab: Entry;
  rival: Entry;
  /** scikit-learn's; null if the core's CART stands in. */
  version: string | null;
  title: Text;
  origin: Text;
  /** For the one-hot columns. */
  labels: TableData["labels"];
  /** The held-out rows, as indices into the table's cells, and their classes. */
  rows: number[];
  truth: string[];
  baseline: number;
  how: Text;
  reasons: Text[];
  verdict: Verdict;
}

/** What the learner's worker adds. */
export interface Joined {
  learner: Entry;
  verdict: Verdict;
}

/** An entry as the page lists it. */
export interface Titled extends Entry {
  id: Entrant;
  title: string;
}

declare module "../../../engine/protocol" {
  interface Methods {
    "rival.compare": [NoArgs, Comparison];
    "rival.download": [{ code: string; language: Language; notebook: boolean }, string];
  }
}
