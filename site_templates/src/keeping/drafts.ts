/**
 * What the learner writes that belongs to no one table, such as code. Open tabs follow each other's
 * changes as they are made, so none overwrites another with an old text.
 */

import { signal } from "@preact/signals";
import { storageName } from "../state/preferences";
import { draftsUnstored, noteFailure } from "./shelf";

/** A text, and those that it displaced, newest first. */
export interface Draft {
  text: string;
  earlier: string[];
}

const PREFIX = storageName("draft:");

export const isDraft = (value: unknown): value is Draft => {
  const { text, earlier } = (value ?? {}) as Partial<Draft>;
  return Array.isArray(earlier) && [text, ...earlier].every((each) => typeof each === "string");
};

function parsed([name, json]: [string | null, string | null]): [string, Draft][] {
  try {
    const value: unknown = name?.startsWith(PREFIX) && JSON.parse(json ?? "");
    return name && isDraft(value) ? [[name.slice(PREFIX.length), value]] : [];
  } catch {
    return [];
  }
}

function stored(): [string, Draft][] {
  try {
    return Object.entries(localStorage).flatMap(parsed);
  } catch {
    return []; // Storage is refused. The reader hears of it when there is something to store.
  }
}

export const drafts = signal<ReadonlyMap<string, Draft>>(new Map(stored()));

addEventListener("storage", ({ key, newValue }) => {
  const changed = parsed([key, newValue]);
  if (changed.length) drafts.value = new Map([...drafts.peek(), ...changed]);
});

export const draft = (key: string): string | undefined => drafts.value.get(key)?.text;

export const earlierDrafts = (key: string): string[] => drafts.value.get(key)?.earlier ?? [];

function store(key: string, next: Draft): void {
  drafts.value = new Map(drafts.peek()).set(key, next);
  const others = draftsUnstored.peek().filter((other) => other !== key);
  try {
    localStorage.setItem(PREFIX + key, JSON.stringify(next));
    draftsUnstored.value = others;
  } catch (error) {
    noteFailure(error);
    draftsUnstored.value = [...others, key];
  }
}

/** For typing. */
export function setDraft(key: string, text: string): void {
  store(key, { text, earlier: drafts.peek().get(key)?.earlier ?? [] });
}

/** For a reset, a solution or an opened file: the text that was there can still be had. */
export function replaceDraft(key: string, text: string, alsoEarlier: string[] = []): void {
  const last = drafts.peek().get(key);
  const earlier = new Set([...(last ? [last.text, ...last.earlier] : []), ...alsoEarlier]);
  earlier.delete(text);
  store(key, { text, earlier: [...earlier] });
}
