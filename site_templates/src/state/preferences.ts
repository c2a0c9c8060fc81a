/** Small choices that the browser remembers for this lab. */

import { type Signal, signal } from "@preact/signals";
import { boot } from "../boot";

/** A choice among `allowed`. Where storage is refused it lasts for this visit only. */
export function preference<T extends string>(name: string, allowed: readonly T[], initial: T): Signal<T> {
  const key = `id3lab:${boot.lab}:${name}`;
  const stored = quietly(() => localStorage.getItem(key));
  const choice = signal(allowed.find((each) => each === stored) ?? initial);
  let last = choice.peek();
  choice.subscribe((value) => {
    if (value !== last) quietly(() => localStorage.setItem(key, value));
    last = value;
  });
  return choice;
}

function quietly<T>(action: () => T): T | undefined {
  try {
    return action();
  } catch {
    return undefined;
  }
}
