/** What the build tells the page about this lab. */

import type { Language, Text } from "./engine/protocol";

export interface Dataset {
  id: string;
  file: string;
  title: Text;
  description: Text;
  source: Text;
  rows: number;
  /** Added by the teacher who built the lab. */
  own: boolean;
}

interface Boot {
  /** Labs with the same id share the browser's stored work. */
  lab: string;
  /** The teacher's choice, for a reader who has made none. */
  language: Language | null;
  files: Record<string, string>;
  labels: Record<Language, Record<string, string>>;
  modules: string[];
  /** Those of `modules` that are the teacher's own pages. */
  pages: string[];
  datasets: Dataset[];
  /** The datasets that are case studies, in order, each with the file that shows it in the list. */
  cases: { dataset: string; card: string }[];
}

export const boot: Boot = JSON.parse(document.getElementById("boot")?.textContent ?? "");

/** The HTML of each lesson as the build wrote it, by `module/language`. */
export const lessons = new Map(
  Array.from(document.querySelectorAll<HTMLElement>("[data-lesson]"), (lesson) => [
    lesson.dataset.lesson,
    lesson.innerHTML,
  ]),
);
