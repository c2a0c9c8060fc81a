/** The one message that tells the reader what went wrong. */

import { signal } from "@preact/signals";
import { Cancelled, CoreError, detailOf } from "../engine/errors";
import { type Fields, pick, t } from "./language";

export interface Remedy {
  label: () => string;
  apply: () => void;
}

/** Worded by functions, so that it follows a change of language. */
export interface Alert {
  message: () => string;
  remedies?: Remedy[];
  /** An offer, not a fault. */
  calm?: boolean;
  /** Stays until dismissed, where others go with the next change. */
  lasting?: boolean;
}

/** Bad input that the page itself refuses. `key` is a label. */
export class PageError extends Error {
  constructor(
    readonly key: string,
    readonly fields?: Fields,
  ) {
    super(key);
  }
}

export const alert = signal<Alert | null>(null);

/** What to tell the reader about anything thrown. */
export function explain(error: unknown): string {
  if (error instanceof PageError) return t(error.key, error.fields);
  return error instanceof CoreError ? pick(error.text) : t("frame.failure", { detail: detailOf(error) });
}

/** Shows an error, unless it only says that the work was no longer wanted. */
export function report(error: unknown): void {
  if (!(error instanceof Cancelled)) alert.value = { message: () => explain(error) };
}
