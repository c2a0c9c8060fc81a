/** The pages of a case that show the working: entropy, gain, the choice of a split, and the plane. */

import { signal } from "@preact/signals";
import { useState } from "preact/hooks";
import { Candidates } from "../../figures/chain/Candidates";
import { ChainPicture } from "../../figures/chain/ChainPicture";
import { useChain } from "../../figures/chain/chain";
import { HandCalculation } from "../../figures/chain/HandCalculation";
import { Legend } from "../../figures/classes";
import { PlaneFigure } from "../../figures/plane/PlaneFigure";
import { NodePicker } from "../../figures/tree/NodePicker";
import { TreeFigure } from "../../figures/tree/TreeFigure";
import { pick, t } from "../../state/language";
import { namesOf } from "../../state/names";
import { selected, type View } from "../../state/store";
import { useReply } from "../../state/useReply";

type Props = { view: View };

/** The depth at which the build records a case's plane. */
const PLANE_DEPTH = 2;

const chosen = signal<string | null>(null);

/** The selected node's candidates, and the one that the reader chose or else the best. */
function useCandidate(view: View) {
  const node = selected.value;
  const detail = useReply(view.experiment, "tree.node", { node });
  const ranking = detail?.ranking ?? [];
  const attribute = ranking.find((name) => name === chosen.value) ?? ranking[0] ?? null;
  return { detail, ranking, chain: { view, node, attribute } };
}

export function EntropyByHand({ view }: Props) {
  return (
    <section class="by-hand">
      <h2>{t("cases.by_hand")}</h2>
      <HandCalculation view={view} node={0} attribute={null} />
    </section>
  );
}

export function Gain({ view }: Props) {
  const { detail, ranking, chain } = useCandidate(view);
  return (
    <>
      <div class="case-choices">
        <NodePicker view={view} />
        {chain.attribute !== null && (
          <label>
            {t("cases.attribute")}{" "}
            <select
              name="attribute"
              value={chain.attribute}
              onChange={(event) => (chosen.value = event.currentTarget.value)}
            >
              {ranking.map((name) => (
                <option key={name} value={name}>
                  {namesOf(view.experiment).column(name)}
                </option>
              ))}
            </select>
          </label>
        )}
      </div>
      {detail && <ChainPicture {...chain} />}
    </>
  );
}

export function GainSentence({ view }: Props) {
  const { detail, chain } = useCandidate(view);
  const sentence = useChain(chain)?.sentences.at(-1);
  return <>{detail && sentence && pick(sentence)}</>;
}

export function GainByHand({ view }: Props) {
  const { detail, chain } = useCandidate(view);
  return (
    <section class="by-hand">
      <h2>{t("cases.by_hand")}</h2>
      {detail && <HandCalculation {...chain} />}
    </section>
  );
}

/** Why the selected node split or stopped. */
export function Verdict({ view }: Props) {
  const { detail } = useCandidate(view);
  const sentence = detail?.sentences[detail.verdict];
  return <>{sentence && pick(sentence)}</>;
}

export function Choice({ view }: Props) {
  const { chain } = useCandidate(view);
  return (
    <>
      <div class="case-choices">
        <NodePicker view={view} />
        <Legend tree={view.tree} names={namesOf(view.experiment)} />
      </div>
      <Candidates key={chain.node} {...chain} onChoose={(name) => (chosen.value = name)} />
    </>
  );
}

export function TwoColumns({ view: { experiment }, columns }: Props & { columns: string[] }) {
  const plane = useReply(experiment, "plane.partition", { columns, depth: PLANE_DEPTH });
  const [picked, onSelect] = useState(0);
  if (!plane) return <div aria-busy />;
  const shared = {
    names: namesOf(experiment),
    selected: picked < plane.tree.nodes.length ? picked : 0,
    onSelect,
  };
  return (
    <div class="case-plane">
      <PlaneFigure plane={plane} {...shared} />
      <TreeFigure tree={plane.tree} {...shared}>
        <Legend tree={plane.tree} names={shared.names} />
      </TreeFigure>
    </div>
  );
}
