/** The full tree above the pruned one, each drawn whole, with their sizes and accuracies. */

import { Legend } from "../../figures/classes";
import { SummaryTable } from "../../figures/tree/SummaryTable";
import { percent, t } from "../../state/language";
import { namesOf } from "../../state/names";
import type { View } from "../../state/store";
import { Icicle } from "./Icicle";
import type { Story } from "./replies";

export function Pruned({ view, full }: { view: View; full: NonNullable<Story["full"]> }) {
  const names = namesOf(view.experiment);
  const trees = Object.entries({ full: full.tree, pruned: view.tree }).map(([id, tree]) => ({
    id,
    tree,
    title: t(`cases.${id}`),
    summary: tree.summary,
  }));
  return (
    <div class="case-pruned">
      {trees.map(({ id, title, tree }) => (
        <section key={id} data-side={id}>
          <h2>{title}</h2>
          <Icicle tree={tree} names={names} named={1} />
        </section>
      ))}
      <footer>
        <SummaryTable trees={trees} more={[{ title: t("cases.held"), cells: full.held.map(percent) }]} />
        <div>
          <Legend tree={view.tree} names={names} />
          <p class="aside">{t("cases.bars")}</p>
        </div>
      </footer>
    </div>
  );
}
