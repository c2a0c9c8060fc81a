/** The exercises, and what the learner has done of each. */

import { draft, setDraft } from "../../../keeping/drafts";
import { language } from "../../../state/language";
import { programs, referenceProgram } from "../programs";

export const EXERCISES = [
  "entropy",
  "information_gain",
  "choose_best_feature",
  "build_tree",
  "predict",
  "gain_ratio",
  "best_threshold",
] as const;

export type Name = (typeof EXERCISES)[number];

export interface Exercise {
  name: Name;
  task: string;
  starter: string;
  hints: string[];
  solution: string;
}

const file = (name: string) => programs.value?.[`${language.value}/exercises/${name}`] ?? "";

/** An exercise's file is its task, its starter code and its hints, with rules between them. */
export function exercise(name: Name): Exercise {
  const [task = "", fenced = "", ...hints] = file(`${name}.md`).split("\n\n---\n\n");
  const starter = fenced.replace(/```(python\n)?/g, "");
  const functions = [referenceProgram(), file("solutions.py")].flatMap((text) => text.split("\n\n\n"));
  const solved = functions.find((text) => text.startsWith(`def ${name}(`)) ?? "";
  const imports = starter.slice(0, starter.indexOf("def "));
  return { name, task, starter, hints, solution: `${imports}${solved.trimEnd()}\n` };
}

export const codeKey = (name: Name) => `code/write/${name}`;

export function currentExercise(): Name {
  return EXERCISES.find((name) => name === draft("code/exercise")) ?? EXERCISES[0];
}

export const chooseExercise = (name: Name) => setDraft("code/exercise", name);

export const hintsOpened = (name: Name): number => Number(draft(`code/hints/${name}`)) || 0;

export const openHint = (name: Name) => setDraft(`code/hints/${name}`, String(hintsOpened(name) + 1));

/** What is kept is the code that last passed, so a later failure takes nothing away. */
export const hasPassed = (name: Name): boolean => Boolean(draft(`code/passed/${name}`));

export const notePassed = (name: Name, code: string) => setDraft(`code/passed/${name}`, code);
