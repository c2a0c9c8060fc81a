/** The files of `content/code/`, and the learner's own copy of the reference program. */

import { signal } from "@preact/signals";
import { load } from "../../engine/files";
import { draft } from "../../keeping/drafts";
import { language } from "../../state/language";

export const PROGRAM_DRAFT = "code/read";

/** Each file's text, by its path in the folder. The module draws its tabs only once they are here. */
export const programs = signal<Record<string, string> | null>(null);

export async function loadPrograms(): Promise<void> {
  programs.value = await load<Record<string, string>>("programs.js");
}

/** The reference program, with comments in the reader's language. */
export const referenceProgram = (): string => programs.value?.[`${language.value}/id3.py`] ?? "";

/** What the first tab's editor holds. */
export const learnerProgram = (): string => draft(PROGRAM_DRAFT) ?? referenceProgram();
