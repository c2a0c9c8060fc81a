/** The reader's language, and the page's labels in it. */

import { boot } from "../boot";
import type { Language, Text } from "../engine/protocol";
import { preference } from "./preferences";

export const LANGUAGES: readonly Language[] = ["zh", "en"];

const preferred = navigator.languages.flatMap((tag) => LANGUAGES.filter((each) => tag.startsWith(each)));

export const language = preference<Language>("language", LANGUAGES, boot.language ?? preferred[0] ?? "en");

export type Fields = Record<string, string | number>;

/** A label from `content/`. `{rows:# row|# rows}` picks the singular or the plural. */
export function t(key: string, fields?: Fields): string {
  const template = boot.labels[language.value][key];
  if (template === undefined) throw new Error(`No label ${key}`);
  if (!fields) return template; // A teacher's title may hold braces.
  return template.replace(/\{(\w+)(?::([^{}]*))?\}/g, (_, name: string, forms?: string) => {
    const value = fields[name] ?? "";
    if (typeof value === "string") return value;
    return (forms?.split("|")[value === 1 ? 0 : 1] ?? "#").replace("#", count(value));
  });
}

/** The core's wording in the reader's language. */
export const pick = (text: Text): string => text[language.value];

/** Rows that were shared out by weight count in fractions, and a sliver of one is not shown as 0. */
const grouped = new Intl.NumberFormat("en", {
  maximumFractionDigits: 2,
  maximumSignificantDigits: 2,
  roundingPriority: "morePrecision",
});

export const count = (value: number): string => grouped.format(value);
export const bits = (value: number): string => value.toFixed(3);
export const percent = (fraction: number): string => `${(100 * fraction).toFixed(1)}%`;
