import type { Line } from "../../engine/protocol";
import { t } from "../../state/language";

/** The lines in order, each with its indentation. */
const LINES: [Line, number][] = [
  ["start", 0],
  ["pure", 1],
  ["limit", 1],
  ["gains", 1],
  ["weak", 1],
  ["choose", 1],
  ["split", 1],
  ["recurse", 1],
];

export function Pseudocode({ line: current }: { line: Line }) {
  return (
    <ol class="pseudocode" aria-label={t("tree.pseudocode")}>
      {LINES.map(([line, depth]) => (
        <li
          key={line}
          data-line={line}
          aria-current={line === current ? "step" : undefined}
          style={{ "--depth": depth }}
        >
          {t(`tree.code.${line}`)}
        </li>
      ))}
    </ol>
  );
}
