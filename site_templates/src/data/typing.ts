/** Between what the reader sees, types and pastes, and what the table stores. */

import type { Text } from "../engine/protocol";
import { cellsOf } from "../state/cells";
import { type Experiment, tableOf } from "../state/experiment";
import { language } from "../state/language";
import { namesOf } from "../state/names";
import { boundsOf, range, type Selection } from "./selection";

export const cleaned = (text: string): string => text.normalize().replace(/\s+/g, " ").trim();

export function translationsOf(experiment: Experiment, column: string): Record<string, Text> {
  const { values } = tableOf(experiment).data.labels;
  return (Object.hasOwn(values, column) && values[column]) || {};
}

/** The stored value that some text means: 晴 is `sunny`. The reader's own language is tried first. */
export function storedValue(experiment: Experiment, column: string, typed: string): string {
  const text = cleaned(typed);
  const known = Object.entries(translationsOf(experiment, column));
  const meant =
    known.find(([, label]) => label[language.peek()] === text) ??
    known.find(([value, label]) => value === text || Object.values(label).includes(text));
  return meant?.[0] ?? text;
}

/** A cell as the reader sees it. Row -1 is the header, and the row below the last is empty. */
export function shownAt(experiment: Experiment, row: number, column: number): string {
  const [table, names] = [tableOf(experiment).data, namesOf(experiment)];
  const name = table.names[column] ?? "";
  if (row < 0) return names.column(name);
  const cell = cellsOf(table, column)[row];
  return cell ? names.value(name, cell) : "";
}

/** Spreadsheets put a cell in quotes only if it holds a tab, a line break or a quote. */
const COPIED_CELL = /(?:"((?=[^"]*(?:[\t\n]|""))(?:[^"]|"")*)"|([^\t\n]*))(\t|\n|$)/g;

/** The block of cells that a spreadsheet put on the clipboard. */
export function blockIn(clipboard: string): string[][] {
  const block: string[][] = [[]];
  const text = clipboard.replace(/\r\n?/g, "\n").replace(/\n$/, "");
  for (const [, quoted, bare, end] of text.matchAll(COPIED_CELL)) {
    block.at(-1)?.push(quoted?.replaceAll('""', '"') ?? bare ?? "");
    if (!end) break;
    if (end === "\n") block.push([]);
  }
  return block;
}

/** The selected cells as a spreadsheet would copy them. */
export function copied(experiment: Experiment, selection: Selection): string {
  const { top, bottom, left, right } = boundsOf(selection);
  const quoted = (text: string) => (/["\t]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text);
  const line = (row: number) =>
    range(left, right + 1).map((column) => quoted(shownAt(experiment, row, column)));
  return range(top, bottom + 1)
    .map((row) => `${line(row).join("\t")}\n`)
    .join("");
}

/** Whether a key belongs to an input method that is still composing. Safari tells only by the key's code. */
export const isComposing = (event: KeyboardEvent): boolean => event.isComposing || event.keyCode === 229;
