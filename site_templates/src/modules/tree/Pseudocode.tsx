import type { Line, Outline } from "../../engine/protocol";
import { algorithmName } from "../../figures/scoring";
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

const AFTERWARDS: Record<string, string> = { pre: "pre_prune", none: "collapse" };

/** The label of a line, in the words of the tree's algorithm and criterion. */
function labelOf(line: Line, { options, criterion }: Outline): string {
  const { algorithm } = options;
  const variants: Partial<Record<Line, string>> = {
    gains: algorithm === "cart" ? `cart_${criterion}` : criterion,
    weak: algorithm === "c45" ? algorithm : criterion,
    choose: algorithm === "c45" ? algorithm : criterion,
    split: algorithm === "id3" && options.fractional ? "c45" : algorithm,
  };
  return ["tree.code", line, variants[line] ?? []].flat().join(".");
}

export function Pseudocode({ tree, line: current }: { tree: Outline; line: Line }) {
  const algorithm = algorithmName(tree.options);
  return (
    <ol class="pseudocode" aria-label={t("tree.pseudocode", { algorithm })}>
      {LINES.map(([line, depth]) => (
        <li
          key={line}
          data-line={line}
          aria-current={line === current ? "step" : undefined}
          style={{ "--depth": depth }}
        >
          {t(labelOf(line, tree), { algorithm })}
        </li>
      ))}
      {(tree.pruning !== "none" || tree.options.algorithm === "c45") && (
        <li
          data-line="prune"
          aria-current={current === "prune" ? "step" : undefined}
          style={{ "--depth": 0 }}
        >
          {t(`tree.code.${AFTERWARDS[tree.pruning] ?? "prune"}`)}
        </li>
      )}
    </ol>
  );
}
