/** What a table's columns, values and branches are called in the reader's language. */

import type { Branch, Language, TableData, Text, TreeNode } from "../engine/protocol";
import { type Experiment, tableOf } from "./experiment";
import { language, t } from "./language";

type Question = Pick<TreeNode, "attribute" | "threshold">;

const VALUES_NAMED = 5;

export class Names {
  constructor(
    private readonly labels: TableData["labels"],
    readonly language: Language,
  ) {}

  column(name: string): string {
    return own<Text>(this.labels.columns, name)?.[this.language] ?? name;
  }

  value(column: string, value: string): string {
    if (value === "") return t("figure.missing");
    return own<Text>(own(this.labels.values, column) ?? {}, value)?.[this.language] ?? value;
  }

  /** What is written on a branch: `sunny`, `{sunny, rain}`, `≤ 2.45`. */
  branch({ attribute, threshold }: Question, branch: Branch): string {
    if (typeof branch !== "string") {
      const named = branch.slice(0, VALUES_NAMED).map((value) => this.value(attribute ?? "", value));
      if (branch.length > VALUES_NAMED) named.push(t("figure.more", { count: branch.length - VALUES_NAMED }));
      return branch.length > 1 ? `{${named.join(", ")}}` : named.join();
    }
    if (threshold === null || branch === "") return this.value(attribute ?? "", branch);
    return `${branch === "<=" ? "≤" : ">"} ${threshold}`;
  }

  /** What the rows on a branch have in common: `outlook = sunny`. */
  condition(question: Question, branch: Branch): string {
    const equals = question.threshold === null || branch === "" ? " =" : "";
    const relation = typeof branch !== "string" && branch.length > 1 ? " ∈" : equals;
    return `${this.column(question.attribute ?? "")}${relation} ${this.branch(question, branch)}`;
  }
}

/** A column may be called `constructor`, so inherited properties must not answer. */
function own<T>(record: Record<string, T>, key: string): T | undefined {
  return Object.hasOwn(record, key) ? record[key] : undefined;
}

const made = new WeakMap<object, Names>();

/** The same object for as long as the labels and the language stay the same. */
export function namesOf(experiment: Experiment): Names {
  const { labels } = tableOf(experiment).data;
  const last = made.get(labels);
  const names = last?.language === language.value ? last : new Names(labels, language.value);
  made.set(labels, names);
  return names;
}
