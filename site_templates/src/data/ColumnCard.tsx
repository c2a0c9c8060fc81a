/** The selected column: how it is read and why, and what it holds. */

import type { ColumnSettings, Note } from "../engine/protocol";
import { Legend } from "../figures/classes";
import type { Experiment } from "../state/experiment";
import { pick, t } from "../state/language";
import { namesOf } from "../state/names";
import { change } from "../state/store";
import { Binning } from "./Binning";
import { attempt, columnAt, reread, withColumnName, withTarget } from "./changes";
import { Choice, Field } from "./fields";
import { useLatest } from "./replies";
import { Values } from "./Values";

interface Props {
  experiment: Experiment;
  index: number;
  notes: Note[];
}

export function ColumnCard({ experiment, index, notes }: Props) {
  const column = columnAt(experiment, index);
  const { name } = column;
  const { target } = experiment.setup.settings;
  const [names, isTarget] = [namesOf(experiment), name === target];
  const [profile, fresh] = useLatest(experiment, "table.profile", { name });
  const classes = profile?.classes.map((each) => names.value(target, each)) ?? [];
  const set = (how: Partial<ColumnSettings>) => change((each) => reread(each, name, how));
  const why = [
    ...(profile?.reasons ?? []),
    ...notes.filter((note) => note.column === name && note.kind !== "binned").map(({ text }) => text),
  ];
  return (
    <section class="column-card" aria-label={t("data.column")} aria-busy={!fresh}>
      <Field
        name="column"
        label={t("data.rename", { name: names.column(name) })}
        value={names.column(name)}
        onCommit={(text) => attempt((each) => withColumnName(each, index, text))}
      />
      <Choice
        name="use"
        options={["attribute", "target", "unused"]}
        value={isTarget ? "target" : column.use ? "attribute" : "unused"}
        disabled={isTarget ? ["attribute", "unused"] : []}
        onChange={(use) =>
          use === "target" ? change((each) => withTarget(each, name)) : set({ use: use === "attribute" })
        }
      />
      <Choice
        name="kind"
        options={["categorical", "numeric"]}
        value={column.kind}
        onChange={(kind) => set({ kind, codes: false, bins: null })}
      />
      {profile?.case_matters && (
        <Choice
          name="case"
          options={["merged", "apart"]}
          value={column.merge_case ? "merged" : "apart"}
          onChange={(choice) => set({ merge_case: choice === "merged" })}
        />
      )}
      {profile?.decimal_matters && (
        <Choice
          name="decimal"
          options={["point", "comma"]}
          value={column.decimal === "." ? "point" : "comma"}
          onChange={(mark) => set({ decimal: mark === "point" ? "." : "," })}
        />
      )}
      {why.length > 0 && (
        <div class="remark">
          {why.map((text) => (
            <p key={text.en}>{pick(text)}</p>
          ))}
        </div>
      )}
      {profile && classes.length > 0 && (!isTarget || !profile.values.length) && (
        <Legend tree={{ target, classes: profile.classes }} names={names} />
      )}
      {profile?.values.some((value) => value.name) && <Values {...{ experiment, index, profile, classes }} />}
      {profile?.histogram && (
        <Binning {...{ column, isTarget, profile, classes }} spread={profile.histogram} />
      )}
    </section>
  );
}
