import { useState } from "preact/hooks";
import type { Candidate, NodeDetail, TreeNode } from "../../engine/protocol";
import { inClassOrder } from "../../figures/classes";
import { SubsetStrip } from "../../figures/SubsetStrip";
import { scoreName } from "../../figures/scoring";
import { pathTo } from "../../figures/tree/shape";
import { withForced, withoutForced } from "../../state/experiment";
import { bits, count, t } from "../../state/language";
import { namesOf } from "../../state/names";
import { change, type View } from "../../state/store";

const SHOWN_AT_FIRST = 6;
const SUBSETS_DESCRIBED = 12;

interface Props {
  view: View;
  node: TreeNode;
  detail: NodeDetail;
  /** Whether the choice may be shown yet. Until then the candidates stand in column order. */
  decided: boolean;
}

/** A node's candidates by score, each with what it does to the rows and a button that forces it. */
export function Ranking({ view: { experiment, tree }, node, detail, decided }: Props) {
  const [all, setAll] = useState(false);
  const names = namesOf(experiment);
  const rank = ({ attribute }: Candidate) => detail.ranking.indexOf(attribute);
  const isChosen = ({ attribute }: Candidate) => decided && attribute === node.attribute;
  const listed = detail.candidates.filter((each) => all || rank(each) < SHOWN_AT_FIRST || isChosen(each));
  if (decided) listed.sort((a, b) => rank(a) - rank(b));
  const highest = detail.candidates.reduce((most, { score }) => Math.max(most, score), 0);
  const path = pathTo(tree, node.id);
  const describe = (candidate: Candidate) =>
    candidate.subsets
      .slice(0, SUBSETS_DESCRIBED)
      .map(
        ({ branch, counts }) =>
          `${names.branch(candidate, branch)}: ${inClassOrder(tree.classes, counts).map(count).join(" / ")}`,
      )
      .join("\n");
  return (
    <>
      <table class="ranking">
        <thead>
          <tr>
            <th>{t("tree.ranking.attribute")}</th>
            <th>{t("tree.ranking.subsets")}</th>
            <th>{scoreName(tree)}</th>
            <td />
          </tr>
        </thead>
        <tbody>
          {listed.map((candidate) => {
            const { attribute, threshold, gain, score, excluded, subsets } = candidate;
            const group = subsets.find(({ branch }) => Array.isArray(branch) && branch.length > 1);
            const chosen = isChosen(candidate);
            return (
              <tr key={attribute} data-candidate={attribute} class={chosen ? "chosen" : undefined}>
                <th>
                  {names.column(attribute)}
                  {threshold !== null && <small>{names.branch(candidate, "<=")}</small>}
                  {group && <small>{names.branch(candidate, group.branch)}</small>}
                  {tree.criterion === "gain_ratio" && (
                    <small>· {t("tree.ranking.gain_is", { gain: bits(gain) })}</small>
                  )}
                  {excluded && (
                    <small class="tag" data-excluded={excluded}>
                      {t(`tree.ranking.excluded.${excluded}`)}
                    </small>
                  )}
                  {decided && detail.ties.includes(attribute) && (
                    <small class="tag">{t("tree.ranking.tie")}</small>
                  )}
                </th>
                <td>
                  <SubsetStrip subsets={subsets} classes={tree.classes} label={describe(candidate)} />
                </td>
                <td
                  class="gain"
                  style={{ "--share": highest && !excluded ? Math.max(0, score) / highest : 0 }}
                >
                  {bits(score)}
                </td>
                <td>
                  {chosen && node.forced && (
                    <button
                      type="button"
                      class="small"
                      onClick={() => change((each) => withoutForced(each, path))}
                    >
                      {t("tree.ranking.release")}
                    </button>
                  )}
                  {chosen && !node.forced && t("tree.ranking.chosen")}
                  {decided && !chosen && (
                    <button
                      type="button"
                      class="small"
                      aria-label={t("tree.ranking.force_this", { name: names.column(attribute) })}
                      onClick={() => change((each) => withForced(each, path, attribute))}
                    >
                      {t("tree.ranking.force")}
                    </button>
                  )}
                </td>
              </tr>
            );
          })}
        </tbody>
      </table>
      {listed.length < detail.candidates.length && (
        <button type="button" class="link" onClick={() => setAll(true)}>
          {t("tree.ranking.all", { count: detail.candidates.length })}
        </button>
      )}
    </>
  );
}
