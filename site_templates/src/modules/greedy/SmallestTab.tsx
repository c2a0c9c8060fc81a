/** The algorithm's tree beside the smallest one that fits the rows as well. */

import { boot } from "../../boot";
import { algorithmName } from "../../figures/scoring";
import { type Side, TreePair } from "../../figures/tree/TreePair";
import { pick, t } from "../../state/language";
import { openDataset } from "../../state/opening";
import type { View } from "../../state/store";
import { useReply } from "../../state/useReply";
import "./replies";

/** The tables on which ID3 loses, if the teacher has kept them. */
const traps = boot.datasets.filter(({ id, own }) => !own && ["stair_light", "late_parcels"].includes(id));

export function SmallestTab({ view }: { view: View }) {
  const reply = useReply(view.experiment, "greedy.smallest", {});
  if (!reply) return <p class="narration aside">{t("greedy.searching")}</p>;
  const { own, smallest, differing, outcome } = reply;
  const sides: Side[] = [
    {
      id: "id3",
      title: t("greedy.own", { algorithm: algorithmName(view.tree.options) }),
      tree: own ?? view.tree,
      differing: differing[0],
    },
  ];
  if (smallest)
    sides.push({ id: "smallest", title: t("greedy.smallest"), tree: smallest, differing: differing[1] });
  return (
    <div class="greedy-tab" data-outcome={outcome}>
      <p class="narration" aria-live="polite" data-narration>
        {pick(reply.sentence)}
      </p>
      <TreePair view={view} sides={sides}>
        {!smallest && traps.length > 0 && (
          <>
            <p class="aside">{t("greedy.try_traps")}</p>
            {traps.map((dataset) => (
              <button key={dataset.id} type="button" class="primary" onClick={() => openDataset(dataset)}>
                {pick(dataset.title)}
              </button>
            ))}
          </>
        )}
      </TreePair>
    </div>
  );
}

/** The bound of the search, and the story of each table on which ID3 loses. */
export function SearchNotes({ view }: { view: View }) {
  const reply = useReply(view.experiment, "greedy.smallest", {});
  return (
    <section class="greedy-side">
      {traps.length > 0 && <h2>{t("greedy.traps")}</h2>}
      {traps.map((dataset) => (
        <p key={dataset.id}>
          <button type="button" class="link" data-trap={dataset.id} onClick={() => openDataset(dataset)}>
            {pick(dataset.title)}
          </button>
          <br />
          {pick(dataset.description)}
        </p>
      ))}
      {reply && <p class="remark">{pick(reply.bound)}</p>}
    </section>
  );
}
