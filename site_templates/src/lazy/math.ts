/** Formulas typeset by KaTeX. Load with `loadChunk<typeof import("../lazy/math")>("math")`. */

import katex from "katex";
import "katex/dist/katex.css";

/** Replaces the content of `element` with the formula. Faulty TeX is shown as text. */
export function render(tex: string, element: HTMLElement, display: boolean): void {
  // `strict` would log a warning for each Chinese name in a formula.
  katex.render(tex, element, { displayMode: display, trust: false, throwOnError: false, strict: false });
}
