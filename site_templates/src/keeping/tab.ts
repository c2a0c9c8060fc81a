/**
 * What this tab knows across a reload. It lives in the history entry, which is written at once and is
 * there even where storage is refused.
 */

import type { SavedExperiment } from "./format";

/** A change that is still being written to storage. */
export interface Unfinished {
  saved: SavedExperiment;
  dataset?: string;
  replacing?: string;
}

interface Tab {
  /** The id of the saved experiment, or of the lab's table, that is open. */
  open: string | null;
  unfinished: Unfinished | null;
}

/** Browsers limit how often a page may rewrite its history entry. */
const PAUSE_MS = 120;

/** Absent in an entry that the page has not written: a first visit, or a link that the reader followed. */
export const tabInHistory = (): Tab | undefined => history.state?.id3lab;

let tab: Tab = tabInHistory() ?? { open: null, unfinished: null };
let hash: string | undefined;
let knownHash = location.hash;
let paused = false;
let waiting = false;

addEventListener("hashchange", () => {
  knownHash = location.hash;
  hash = undefined;
});

function write(): void {
  waiting = paused;
  if (paused) return;
  // If the reader has gone to another address meanwhile, its `hashchange` is still to come.
  if (location.hash === knownHash) {
    history.replaceState({ id3lab: tab }, "", hash);
    knownHash = location.hash;
  }
  paused = true;
  setTimeout(() => {
    paused = false;
    if (waiting) write();
  }, PAUSE_MS);
}

export function noteInTab(change: Partial<Tab>): void {
  tab = { ...tab, ...change };
  write();
}

export function setAddress(next: string): void {
  hash = next;
  write();
}
