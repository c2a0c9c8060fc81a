/** The JSON that passes between the page and `id3core.api`. */

export type Language = "zh" | "en";
export type Text = Record<Language, string>;

/** A table's cells. A column is one string, a cell a line. */
export interface TableData {
  names: string[];
  columns: string[];
  rows: number;
  labels: { columns: Record<string, Text>; values: Record<string, Record<string, Text>> };
  /** What the file said besides its cells. The notes and the inference use it. */
  separator?: string;
  skipped?: string[];
  worksheet?: string | null;
  other_worksheets?: string[];
  nominal?: Record<string, string[]>;
}

/** How a numeric column is cut into intervals. `count` is for width and frequency, `cuts` for cuts. */
export interface Bins {
  method: "width" | "frequency" | "entropy" | "cuts";
  count: number;
  cuts: number[];
}

export interface ColumnSettings {
  name: string;
  kind: "categorical" | "numeric";
  use: boolean;
  identifier: boolean;
  codes: boolean;
  decimal: "." | ",";
  merge_case: boolean;
  order: string[];
  bins: Bins | null;
}

export interface Settings {
  target: string;
  columns: ColumnSettings[];
  missing: "branch" | "fill" | "drop";
}

export interface Options {
  min_gain: number;
  max_depth: number | null;
  min_rows: number;
  algorithm: "id3" | "c45" | "cart";
  /** Null for the algorithm's own, as with `pruning`. */
  criterion: "gain" | "gain_ratio" | "gini" | null;
  fractional: boolean;
  pruning: "none" | "pre" | "reduced_error" | "error_based" | "cost_complexity" | null;
  confidence: number;
  alpha: number;
}

/** The way to a node: the attribute and the branch at each level. Unlike an id, it outlives a refit. */
export type Path = [attribute: string, branch: string][];

export interface Forced {
  path: Path;
  attribute: string;
  threshold: number | null;
}

/** Which rows a tree is scored on. */
export interface Evaluation {
  method: "holdout" | "folds" | "test";
  share: number;
  folds: number;
  seed: number;
}

export interface Setup {
  settings: Settings;
  options: Options;
  forced: Forced[];
  /** The rows to prune by: those picked, as indices into the cells, or else a share drawn from the seed. */
  validation: { rows: number[] | null; share: number; seed: number };
  evaluation: Evaluation;
}

export type Counts = Record<string, number>;

/** A category, a side of a threshold, or the values on one side of a subset split. */
export type Branch = string | string[];

export interface TreeNode {
  id: number;
  parent: number | null;
  branch: Branch | null;
  counts: Counts;
  entropy: number;
  gini: number;
  prediction: string;
  attribute: string | null;
  threshold: number | null;
  /** Where rows that lack the value go: `branch` of their own, `shared` by weight, or the side named. */
  missing: Branch | null;
  forced: boolean;
  stop: string | null;
  empty_branches: Branch[];
}

export interface Summary {
  nodes: number;
  leaves: number;
  depth: number;
  correct: number;
  training_accuracy: number;
}

/** A tree without its working: enough to draw it. */
export interface Outline {
  target: string;
  classes: string[];
  rows: number;
  attributes: Pick<ColumnSettings, "name" | "kind">[];
  /** The attributes that lack some cells. */
  gaps: string[];
  options: Options;
  /** Those in effect. */
  criterion: NonNullable<Options["criterion"]>;
  pruning: NonNullable<Options["pruning"]>;
  summary: Summary;
  nodes: TreeNode[];
}

export type Line =
  "start" | "recurse" | "pure" | "limit" | "gains" | "weak" | "choose" | "split" | "prune" | "done";

export interface Growth extends Outline {
  steps: [node: number, line: Line][];
  conclusion: Text;
  /** The algorithm's own tree, when a forced split is in effect. */
  unforced: Summary | null;
}

export interface Subset {
  branch: Branch;
  counts: Counts;
  /** Entropy or Gini, as the tree measures it. */
  impurity: number;
}

export interface Candidate {
  attribute: string;
  threshold: number | null;
  gain: number;
  /** What ranks it. */
  score: number;
  excluded: "few_rows" | "below_average" | "no_gain" | null;
  /** The impurity of the subsets together, and its weighted mean over them. */
  before: number;
  after: number;
  /** Without the rows that are to be shared out. */
  subsets: Subset[];
}

export interface NodeDetail {
  /** Indices into the table's cells. */
  rows: number[];
  /** How much of each row is here; null if all are whole. */
  weights: number[] | null;
  candidates: Candidate[];
  /** The candidates' attributes from the best down. */
  ranking: string[];
  ties: string[];
  gain: number | null;
  sentences: Partial<Record<Line, Text>>;
  /** The line whose sentence says why the node split or stopped. */
  verdict: Line;
  remarks: Text[];
  formulas: string[];
}

export interface Note {
  kind: string;
  column: string | null;
  text: Text;
}

export interface Picture {
  svg: string;
  width: number;
  height: number;
}

export type NoArgs = Record<string, never>;

/** Each method's arguments and result. A module declares its own by augmenting this interface. */
export interface Methods {
  "table.notes": [NoArgs, Note[]];
  "tree.outline": [NoArgs, Growth];
  "tree.trace": [NoArgs, object];
  "tree.node": [{ node: number }, NodeDetail];
  "picture.tree": [{ language: Language; nodes: number[] }, Picture];
}

export type Method = keyof Methods;
export type Args<M extends Method> = Methods[M][0];
export type Result<M extends Method> = Methods[M][1];
