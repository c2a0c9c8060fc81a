/** A node's rows as marks that travel into the subsets of a split. Many rows share a mark. */

import type { Candidate, Counts, Outline } from "../../engine/protocol";
import { classColour, classShape, inClassOrder, sizeOf } from "../../figures/classes";
import { branchKey } from "../../figures/tree/shape";
import { t } from "../../state/language";
import type { Names } from "../../state/names";

const [WIDTH, HEIGHT] = [320, 120];
const MOST_MARKS = 90;
const MOST_PILES = 5;

interface Props {
  tree: Outline;
  names: Names;
  counts: Counts;
  /** Without one, the rows lie together. */
  candidate?: Candidate;
}

export function Sorting({ tree, names, counts, candidate }: Props) {
  const subsets = candidate?.subsets ?? [];
  const each = Math.ceil(sizeOf(counts) / MOST_MARKS - 1e-9);
  const inPile = (subsets.length ? subsets : [{ counts }]).map((pile) =>
    inClassOrder(tree.classes, pile.counts),
  );
  const piles: { key: string; label: number }[][] = inPile.slice(0, MOST_PILES).map(() => []);
  for (const label of tree.classes.keys()) {
    let [rows, drawn] = [0, 0];
    for (const [pile, held] of inPile.entries()) {
      rows += held[label] ?? 0;
      for (; drawn < Math.round(rows / each); drawn++)
        piles[Math.min(pile, MOST_PILES - 1)]?.push({ key: `${label} ${drawn}`, label });
    }
  }
  const room = WIDTH / piles.length;
  const fullest = Math.max(1, ...piles.map((pile) => pile.length));
  let pitch = 26;
  const across = () =>
    Math.max(1, Math.min(Math.floor((room - 12) / pitch), Math.ceil(Math.sqrt(2 * fullest))));
  while (Math.ceil(fullest / across()) * pitch > HEIGHT) pitch *= 0.92;
  const marks = piles.flatMap((pile, at) =>
    pile.map((mark, place) => ({
      ...mark,
      x: room * (at + 0.5) + pitch * ((place % across()) - (Math.min(across(), pile.length) - 1) / 2),
      y: HEIGHT - pitch * (Math.floor(place / across()) + 0.5),
    })),
  );
  // One order for every split, so that no mark is moved in the document while it travels.
  marks.sort((a, b) => (a.key < b.key ? -1 : 1));
  const others = subsets.length - MOST_PILES + 1;
  return (
    <figure class="sorting">
      <svg viewBox={`0 0 ${WIDTH} ${HEIGHT}`} aria-hidden="true">
        {marks.map(({ key, label, x, y }) => (
          <path
            key={key}
            d={classShape(label)}
            fill={classColour(label)}
            style={{ transform: `translate(${x}px, ${y}px) scale(${pitch / 12})` }}
          />
        ))}
      </svg>
      <figcaption>
        {!candidate && <span>{t("home.rows", { rows: sizeOf(counts) })}</span>}
        {candidate?.subsets.slice(0, MOST_PILES).map(({ branch }, at) => (
          <span key={branchKey(branch)} title={names.branch(candidate, branch)}>
            {at === MOST_PILES - 1 && others > 1
              ? t("figure.other_values", { count: others })
              : names.branch(candidate, branch)}
          </span>
        ))}
      </figcaption>
      {each > 1 && <small class="aside">{t("home.mark", { rows: each })}</small>}
    </figure>
  );
}
