/** Every candidate at a node, ranked: the chain picture in small, all on one scale, above its subsets. */

import "./candidates.css";
import { useState } from "preact/hooks";
import type { Candidate } from "../../engine/protocol";
import { bits, count, t } from "../../state/language";
import { namesOf } from "../../state/names";
import { useReply } from "../../state/useReply";
import { inClassOrder, sizeOf } from "../classes";
import { impuritySymbol, scoreName } from "../scoring";
import { branchKey, nodeOf } from "../tree/shape";
import { type ChainProps, total } from "./chain";
import { RowMarks } from "./RowMarks";

const SHOWN_AT_FIRST = 24;
const SUBSETS_LISTED = 4;
const MOST_MARKS = 20;

interface Props extends Pick<ChainProps, "view" | "node" | "attribute"> {
  onChoose?: (attribute: string) => void;
}

export function Candidates({ view: { experiment, tree }, node: id, attribute, onChoose }: Props) {
  const [all, setAll] = useState(false);
  const detail = useReply(experiment, "tree.node", { node: id });
  const names = namesOf(experiment);
  const node = nodeOf(tree, id);
  const rows = sizeOf(node.counts);
  const byName = new Map(detail?.candidates.map((each) => [each.attribute, each]));
  const ranked = detail?.ranking.flatMap((name) => byName.get(name) ?? []) ?? [];
  const shown = all ? ranked : ranked.slice(0, SHOWN_AT_FIRST);
  const tallest = shown
    .flatMap(({ before, subsets }) => [before, ...subsets.map(({ impurity }) => impurity)])
    .reduce((most, each) => Math.max(most, each), 0.001);
  return (
    <div class="candidates" aria-busy={!detail}>
      {shown.map((candidate, place) => {
        const { attribute: name, subsets, threshold, excluded } = candidate;
        const pure = subsets.filter(({ impurity }) => impurity === 0);
        const tied = detail?.ties.includes(name);
        return (
          <button
            key={name}
            type="button"
            data-candidate={name}
            aria-pressed={name === attribute}
            onClick={() => onChoose?.(name)}
          >
            <span class="name">
              <span class="aside">{tied ? 1 : place + 1}</span> <b>{names.column(name)}</b>
              {tied && <small class="tag">{t("tree.ranking.tie")}</small>}
              {excluded && <small class="tag">{t(`tree.ranking.excluded.${excluded}`)}</small>}
              {name === node.attribute && threshold === node.threshold && (
                <small class="tag">{t("tree.ranking.chosen")}</small>
              )}
            </span>
            <b class="gain">
              {scoreName(tree)} {bits(candidate.score)}
            </b>
            <Miniature candidate={candidate} tallest={tallest} />
            <span class="subsets">
              {subsets.slice(0, SUBSETS_LISTED).map(({ branch, counts, impurity }) => (
                <span key={branchKey(branch)}>
                  <span>
                    {names.branch(candidate, branch)} <span class="aside">({count(sizeOf(counts))})</span>
                  </span>
                  <span class="aside">
                    {impuritySymbol(tree)} {bits(impurity)}
                  </span>
                  <RowMarks counts={inClassOrder(tree.classes, counts)} marked={rows <= MOST_MARKS} />
                </span>
              ))}
              {subsets.length > SUBSETS_LISTED &&
                t("figure.more", { count: subsets.length - SUBSETS_LISTED })}
            </span>
            <span class="purity">
              {t("entropy.compare.pure", {
                pure: pure.reduce((sum, { counts }) => sum + sizeOf(counts), 0),
                rows,
              })}
            </span>
          </button>
        );
      })}
      {shown.length < ranked.length && (
        <button type="button" class="link" onClick={() => setAll(true)}>
          {t("tree.ranking.all", { count: ranked.length })}
        </button>
      )}
    </div>
  );
}

function Miniature({ candidate, tallest }: { candidate: Candidate; tallest: number }) {
  const rows = total(candidate.subsets.map(({ counts }) => sizeOf(counts)));
  const y = (impurity: number) => 99 - (97 * impurity) / tallest;
  const [top, level] = [y(candidate.before), y(candidate.after)];
  let [x, bars] = [0, ""];
  for (const { counts, impurity } of candidate.subsets) {
    const width = (100 * sizeOf(counts)) / rows;
    if (impurity) bars += `M${x} 99V${y(impurity)}h${width}V99z`;
    x += width;
  }
  return (
    <span class="miniature">
      <svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
        <path class="bars" d={`${bars}M0 99H100`} />
        <rect y={top} width={100} height={Math.max(0, level - top)} />
        <path class="before" d={`M0 ${top}H100`} />
        <path class="after" d={`M0 ${level}H100`} />
      </svg>
    </span>
  );
}
