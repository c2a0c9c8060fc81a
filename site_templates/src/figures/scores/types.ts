/** Scores as `id3core.analysis.evaluation.scores` gives them. A null figure is undefined. */

export type Figures = Record<"precision" | "recall" | "f1", number | null>;

export interface Scored {
  /** A row for each true class, and a column for each answer. */
  matrix: number[][];
  rows: number;
  correct: number;
  accuracy: number;
  by_class: Figures[];
  macro: Figures;
}

export type Cell = { truth: number; answer: number };
