/** Stage 1: the table at a glance, beside the bins of one numeric column, or else above its rows. */

import "./data.css";
import { useState } from "preact/hooks";
import { Binning } from "../../data/Binning";
import { useLatest } from "../../data/replies";
import type { ColumnSettings } from "../../engine/protocol";
import { RowsTable } from "../../figures/RowsTable";
import { TableSummary } from "../../figures/TableSummary";
import { t } from "../../state/language";
import { namesOf } from "../../state/names";
import { experiment as current, type View } from "../../state/store";
import { useReply } from "../../state/useReply";
import type { StageProps } from "./replies";

export function DataStage({ view, question, revealed }: StageProps) {
  const [wanted, setWanted] = useState(question.attributes[0]);
  const [root] = useLatest(view.experiment, "guide.root", {});
  const branches = new Map(root?.branches);
  const used = new Set(view.tree.attributes.map(({ name }) => name));
  const { columns } = (current.value ?? view.experiment).setup.settings;
  const numeric = columns.filter(({ name, kind }) => kind === "numeric" && used.has(name));
  const column = numeric.find(({ name }) => name === wanted) ?? numeric[0];
  const top = useReply(view.experiment, "tree.node", column ? null : { node: 0 });
  const extra = (name: string) => {
    const count = branches.get(name);
    return revealed && count && <b class="guide-branches">{t("guide.data.branches", { count })}</b>;
  };
  return (
    <div class="guide-data">
      <TableSummary view={view} extra={extra} />
      {!column && top && <RowsTable view={view} rows={top.rows} />}
      {column && (
        <div class="data-side">
          <section aria-label={t("guide.data.bin")}>
            <label class="setting">
              <span>{t("guide.data.bin")}</span>
              <select
                name="binned"
                value={column.name}
                onChange={(event) => setWanted(event.currentTarget.value)}
              >
                {numeric.map(({ name }) => (
                  <option key={name} value={name}>
                    {namesOf(view.experiment).column(name)}
                  </option>
                ))}
              </select>
            </label>
            <Bins key={column.name} view={view} column={column} />
          </section>
        </div>
      )}
    </div>
  );
}

function Bins({ view: { experiment, tree }, column }: { view: View; column: ColumnSettings }) {
  const [profile] = useLatest(experiment, "table.profile", { name: column.name });
  if (!profile?.histogram) return null;
  const classes = profile.classes.map((each) => namesOf(experiment).value(tree.target, each));
  return <Binning {...{ column, profile, classes }} isTarget={false} spread={profile.histogram} />;
}
