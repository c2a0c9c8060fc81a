/** Small things that the browser remembers for this lab. Where storage is refused they last for the visit. */

import { type Signal, signal } from "@preact/signals";
import { boot } from "../boot";

/** Some browsers share one storage among all local files, hence the prefix. */
export const storageName = (name: string): string => `id3lab:${boot.lab}:${name}`;

export function recall(name: string): string | null {
  try {
    return localStorage.getItem(storageName(name));
  } catch {
    return null;
  }
}

export function remember(name: string, value: string): void {
  try {
    localStorage.setItem(storageName(name), value);
  } catch {
    // The reader is told when their work cannot be kept; a preference is not worth a second message.
  }
}

/** A choice among `allowed`, remembered once the reader has made it. */
export function preference<T extends string>(name: string, allowed: readonly T[], initial: T): Signal<T> {
  const choice = signal(allowed.find((each) => each === recall(name)) ?? initial);
  let last = choice.peek();
  choice.subscribe((value) => {
    if (value !== last) remember(name, value);
    last = value;
  });
  return choice;
}
