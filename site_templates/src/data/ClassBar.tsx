import { classColour } from "../figures/classes";
import { count, t } from "../state/language";

export const total = (counts: number[]): number => counts.reduce((sum, each) => sum + each, 0);

/** The last count is of the rows left out, which are grey. */
export const colourIn = (counts: number[], index: number): string =>
  index === counts.length - 1 ? "var(--line-strong)" : classColour(index);

/** Counts in words, for those who cannot see the colours. */
export const inWords = (counts: number[], classes: string[]): string =>
  counts
    .flatMap((rows, index) => (rows ? [`${classes[index] ?? t("data.left_out")} ${count(rows)}`] : []))
    .join(t("figure.comma"));

interface Props {
  counts: number[];
  /** The classes as the reader sees them. */
  classes: string[];
  /** The rows that would fill the bar. */
  most: number;
}

/** Some rows as a bar divided by class, and their number. */
export function ClassBar({ counts, classes, most }: Props) {
  const words = inWords(counts, classes);
  return (
    <>
      <span class="class-bar" role="img" aria-label={words || t("figure.no_rows")} title={words}>
        {counts.map(
          (rows, index) =>
            rows > 0 && (
              <span
                key={index}
                style={{ width: `${(100 * rows) / most}%`, background: colourIn(counts, index) }}
              />
            ),
        )}
      </span>
      <span class="rows">{count(total(counts))}</span>
    </>
  );
}
