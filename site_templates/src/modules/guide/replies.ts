/** What the core says for the guided experiment. */

import type { Text } from "../../engine/protocol";
import type { View } from "../../state/store";

export const STAGES = ["data", "entropy", "gain", "grow", "rules", "predict"] as const;
export type StageId = (typeof STAGES)[number];

export interface Question {
  prompt: Text;
  choices: { id: string; text: Text; right: boolean; why: Text }[];
  /** What the figure points at while the reader thinks. */
  node: number;
  attributes: string[];
}

export type Questions = Record<StageId, Question>;

interface Root {
  branches: [attribute: string, count: number | null][];
  bars: { label: number; share: number; height: number }[];
  impurity: number;
  formula: string;
}

/** The rows that are in their node's majority, and the impurity that is left, from a step on. */
export type PurityPoint = [step: number, right: number, left: string];

declare module "../../engine/protocol" {
  interface Methods {
    "guide.questions": [NoArgs, Questions];
    "guide.root": [NoArgs, Root];
    "guide.sample": [NoArgs, [name: string, cell: string][]];
    "guide.purity": [NoArgs, PurityPoint[]];
  }
}

export interface StageProps {
  view: View;
  question: Question;
  /** Whether the question has been answered or skipped. */
  revealed: boolean;
}
