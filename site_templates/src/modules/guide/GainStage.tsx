/** Stage 3: a few splits to judge by eye; then every attribute's score, with the working for one. */

import { useState } from "preact/hooks";
import type { Candidate } from "../../engine/protocol";
import { Candidates } from "../../figures/chain/Candidates";
import { ChainPicture } from "../../figures/chain/ChainPicture";
import { useLight } from "../../figures/chain/chain";
import { HandCalculation } from "../../figures/chain/HandCalculation";
import { RowMarks } from "../../figures/chain/RowMarks";
import { inClassOrder, Legend, sizeOf } from "../../figures/classes";
import { impuritySymbol } from "../../figures/scoring";
import { Tabs } from "../../figures/Tabs";
import { branchKey } from "../../figures/tree/shape";
import { bits, count, pick, t } from "../../state/language";
import { namesOf } from "../../state/names";
import type { View } from "../../state/store";
import { useReply } from "../../state/useReply";
import type { StageProps } from "./replies";

const MOST_MARKS = 40;
const SUBSETS_LISTED = 8;

export function GainStage({ view, question, revealed }: StageProps) {
  const [wanted, setWanted] = useState<string>();
  const [tab, setTab] = useState<"ranking" | "working">("ranking");
  const detail = useReply(view.experiment, "tree.node", { node: 0 });
  const attribute = detail?.ranking.find((name) => name === wanted) ?? detail?.ranking[0] ?? null;
  const light = useLight(attribute ?? "");
  if (!detail) return null;
  const names = namesOf(view.experiment);
  if (!revealed) {
    const offered = detail.candidates.filter((each) => question.attributes.includes(each.attribute));
    return (
      <>
        <p class="narration">
          {t(offered.length ? `guide.gain.${view.tree.criterion}` : "guide.gain.nothing")}
        </p>
        <Legend
          tree={view.tree}
          names={names}
          counts={offered.length ? undefined : view.tree.nodes[0]?.counts}
        />
        <div class="guide-splits">
          {offered.map((candidate) => (
            <Split key={candidate.attribute} {...{ view, candidate }} />
          ))}
        </div>
      </>
    );
  }
  const verdict = detail.sentences[detail.verdict];
  const chain = { view, node: 0, attribute, light };
  const inspect = (name: string) => {
    setWanted(name);
    setTab("working");
  };
  const tabs = [
    ["ranking", t("guide.gain.ranking")],
    ["working", t("guide.gain.working", { name: names.column(attribute ?? "") })],
  ] as const;
  return (
    <>
      <p class="narration" data-narration>
        {verdict && pick(verdict)}
      </p>
      {attribute !== null && (
        <div class="guide-tabs">
          <Tabs tabs={tabs} current={tab} onChoose={setTab} />
        </div>
      )}
      {attribute !== null && tab === "ranking" ? (
        <Candidates {...chain} onChoose={inspect} />
      ) : (
        <div class="guide-chain">
          <ChainPicture {...chain} />
          <HandCalculation {...chain} />
        </div>
      )}
    </>
  );
}

/** A split's subsets with their sizes and impurities, and without its score. */
function Split({ view: { experiment, tree }, candidate }: { view: View; candidate: Candidate }) {
  const names = namesOf(experiment);
  const { attribute, subsets } = candidate;
  const largest = Math.max(...subsets.map(({ counts }) => sizeOf(counts)));
  const marked = tree.rows <= MOST_MARKS;
  return (
    <section data-split={attribute}>
      <h2>{names.column(attribute)}</h2>
      {subsets.slice(0, SUBSETS_LISTED).map(({ branch, counts, impurity }) => (
        <div key={branchKey(branch)}>
          <span>
            {names.branch(candidate, branch)} <span class="aside">({count(sizeOf(counts))})</span>
          </span>
          <span class="aside">{`${impuritySymbol(tree)} ${bits(impurity)}`}</span>
          <span style={{ width: marked ? undefined : `${(100 * sizeOf(counts)) / largest}%` }}>
            <RowMarks counts={inClassOrder(tree.classes, counts)} marked={marked} />
          </span>
        </div>
      ))}
      {subsets.length > SUBSETS_LISTED && t("figure.more", { count: subsets.length - SUBSETS_LISTED })}
    </section>
  );
}
