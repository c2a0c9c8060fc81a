/** Every tree's figures, with two of the trees drawn. */

import { useMemo, useState } from "preact/hooks";
import { TreePair } from "../../../figures/tree/TreePair";
import { tableOf } from "../../../state/experiment";
import { percent, t } from "../../../state/language";
import type { View } from "../../../state/store";
import { type Comparison, ENTRANTS, type Entrant, type Titled } from "./replies";

/** The view with the one-hot columns among its names, and the comparison's classes in its legend. */
function withOneHot(view: View, { labels, lab }: Comparison): View {
  const { data } = tableOf(view.experiment);
  const columns = { ...data.labels.columns, ...labels.columns };
  const values = { ...data.labels.values, ...labels.values };
  const source = { ...view.experiment.source, table: { ...data, labels: { columns, values } } };
  const tree = { ...view.tree, classes: lab.tree.classes };
  return { ...view, tree, experiment: { ...view.experiment, source, edits: [] } };
}

export function Trees({ view, reply, entries }: { view: View; reply: Comparison; entries: Titled[] }) {
  const [chosen, setChosen] = useState<Entrant>("learner");
  const named = useMemo(() => withOneHot(view, reply), [view, reply]);
  const hidden = entries.length > 2 ? chosen : undefined;
  const more = [
    { title: t("rival.held"), cells: entries.map(({ accuracy }) => percent(accuracy)) },
    { title: t("rival.baseline"), cells: entries.map(() => percent(reply.baseline)) },
  ];
  const pairs = ENTRANTS.map((out) => ({
    out,
    titles: entries.filter(({ id }) => id !== out).map(({ title }) => title),
  }));
  return (
    <div class="rival-trees" data-hidden={hidden}>
      <label class="group">
        {t("rival.drawn")}
        <select
          name="pair"
          disabled={!hidden}
          value={hidden ?? "learner"}
          onChange={(event) => setChosen(event.currentTarget.value as Entrant)}
        >
          {pairs.map(({ out, titles }) => (
            <option key={out} value={out}>
              {titles.join(" · ")}
            </option>
          ))}
        </select>
      </label>
      <TreePair view={named} sides={entries} more={more} />
    </div>
  );
}
