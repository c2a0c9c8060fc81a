/** How far the reader has got with each table, kept with their work. An answer belongs to its question, word for word. */

import { draft, setDraft } from "../../keeping/drafts";
import { digest } from "../../state/digest";
import { type Question, STAGES, type StageId } from "./replies";

const ANSWERS_KEPT = 60;
export const SKIPPED = -1;

interface Progress {
  stage: StageId;
  /** A question's digest and the place of the choice made, the latest first. */
  answers: [question: string, choice: number][];
}

const START: Progress = { stage: "data", answers: [] };

export function progressOn(table: string): Progress {
  try {
    const { stage, answers }: Progress = JSON.parse(draft(`guide/${table}`) ?? "");
    return STAGES.includes(stage) && answers.every(Array.isArray) ? { stage, answers } : START;
  } catch {
    return START;
  }
}

export function update(table: string, change: Partial<Progress>): void {
  setDraft(`guide/${table}`, JSON.stringify({ ...progressOn(table), ...change }));
}

export function answerTo(table: string, question: Question): number | undefined {
  const key = digest(question);
  return progressOn(table).answers.find(([each]) => each === key)?.[1];
}

/** Records a choice, or without one forgets it. */
export function setAnswer(table: string, question: Question, choice?: number): void {
  const key = digest(question);
  const answers = progressOn(table).answers.filter(([each]) => each !== key);
  if (choice !== undefined) answers.unshift([key, choice]);
  update(table, { answers: answers.slice(0, ANSWERS_KEPT) });
}
