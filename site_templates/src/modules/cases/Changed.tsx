/** The reader's tree beside the case's original one. */

import { reread } from "../../data/changes";
import { nodeOf } from "../../figures/tree/shape";
import { type Side, TreePair } from "../../figures/tree/TreePair";
import { unchangedCase } from "../../state/experiment";
import { percent, t } from "../../state/language";
import { namesOf } from "../../state/names";
import type { Case } from "../../state/sources";
import { change, type View } from "../../state/store";
import { useReply } from "../../state/useReply";
import type { Changes } from "./replies";

export function useChanges({ experiment }: View, { setup }: Case, wanted: boolean): Changes | undefined {
  const args = experiment.edits.length ? { setup, table: experiment.source.table } : { setup };
  return useReply(experiment, "cases.changes", wanted && !unchangedCase(experiment) ? args : null);
}

export function Changed({ view, changes }: { view: View; changes?: Changes }) {
  const { experiment, tree } = view;
  const names = namesOf(experiment);
  if (unchangedCase(experiment)) {
    const first = nodeOf(tree, 0).attribute;
    return (
      <TreePair view={view} sides={[{ id: "original", title: t("cases.original"), tree }]}>
        {first !== null && (
          <button
            type="button"
            data-action="leave-out"
            onClick={() => change((each) => reread(each, first, { use: false }))}
          >
            {t("cases.leave_out", { name: names.column(first) })}
          </button>
        )}
      </TreePair>
    );
  }
  const yours: Side = { id: "yours", title: t("cases.yours"), tree, differing: changes?.differing[1] };
  if (!changes) return <TreePair view={view} sides={[yours]} />;
  const { original, differing, held } = changes;
  const about = original.target === tree.target ? "" : ` · ${names.column(original.target)}`;
  return (
    <TreePair
      view={view}
      sides={[
        { id: "original", title: t("cases.original") + about, tree: original, differing: differing[0] },
        yours,
      ]}
      more={[{ title: t("cases.held"), cells: held.map((each) => (each === null ? "–" : percent(each))) }]}
    />
  );
}
