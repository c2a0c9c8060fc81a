/** Measuring and wrapping text for SVG, which does neither. */

const context = document.createElement("canvas").getContext("2d") as CanvasRenderingContext2D;
/** A Chinese character or a word, with the brackets, punctuation and spaces that must stay with it. */
const WORD = /[\p{Ps}\p{Pi}]*(?:\p{sc=Han}|[^\s\p{sc=Han}\p{Ps}_/-]+|.)[\p{Pe}\p{Pf}\p{Po}_-]*\s*/gu;
const letters = new Intl.Segmenter(undefined, { granularity: "grapheme" });
const family = () => getComputedStyle(document.documentElement).fontFamily;
const wrapped = new Map<string, Wrapped>();

export interface Wrapped {
  lines: string[];
  width: number;
}

/** Lines no wider than `most`, with nothing left out. `font` is a CSS weight and size, as `600 14px`. */
export function wrap(text: string, font: string, most: number): Wrapped {
  const key = `${font} ${most} ${text}`;
  let result = wrapped.get(key);
  if (!result) {
    if (!context.font.startsWith(font)) context.font = `${font} ${family()}`;
    const lines = widthOf(text) <= most ? [text] : broken(text, most);
    result = { lines, width: lines.reduce((widest, line) => Math.max(widest, widthOf(line)), 0) };
    wrapped.set(key, result);
  }
  return result;
}

const widthOf = (text: string): number => context.measureText(text).width;

function broken(text: string, most: number): string[] {
  const lines: string[] = [];
  let line = "";
  for (const word of text.match(WORD) ?? []) {
    const pieces =
      widthOf(word.trim()) <= most ? [word] : Array.from(letters.segment(word), (each) => each.segment);
    for (const piece of pieces) {
      if (line.trim() && piece.trim() && widthOf((line + piece).trim()) > most) {
        lines.push(line.trim());
        line = "";
      }
      line += piece;
    }
  }
  return [...lines, line.trim()];
}
