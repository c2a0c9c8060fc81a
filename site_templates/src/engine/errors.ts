/** The three ways in which a call to Python ends without a result. */

/** The core refused the input, and says why in both languages. */
export class CoreError extends Error {
  override name = "CoreError";

  constructor(
    readonly text: { zh: string; en: string },
    readonly key: string,
  ) {
    super(text.en);
  }
}

/** The caller or the reader no longer wants the result. */
export class Cancelled extends Error {
  override name = "Cancelled";
}

/** Python could not start, raised an exception that the core did not expect, or crashed. */
export class EngineFailure extends Error {
  override name = "EngineFailure";

  constructor(readonly detail: string) {
    super(detail);
  }
}

const LONGEST_DETAIL = 300;

/** A short account of anything thrown. Never the stack, which in a worker may hold megabytes of URL. */
export function detailOf(error: unknown): string {
  return (error instanceof Error ? error.message : String(error)).slice(0, LONGEST_DETAIL);
}
