/** The one message that tells the reader what went wrong. */

import { signal } from "@preact/signals";
import { Cancelled, CoreError, detailOf } from "../engine/errors";
import { pick, t } from "./language";

export interface Remedy {
  label: () => string;
  apply: () => void;
}

/** Worded by functions, so that it follows a change of language. */
export interface Alert {
  message: () => string;
  remedies?: Remedy[];
}

export const alert = signal<Alert | null>(null);

/** What to tell the reader about anything thrown. */
export function explain(error: unknown): string {
  return error instanceof CoreError ? pick(error.text) : t("frame.failure", { detail: detailOf(error) });
}

/** Shows an error, unless it only says that the work was no longer wanted. */
export function report(error: unknown): void {
  if (!(error instanceof Cancelled)) alert.value = { message: () => explain(error) };
}
