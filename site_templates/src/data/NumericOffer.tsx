import type { Experiment } from "../state/experiment";
import { t } from "../state/language";
import { namesOf } from "../state/names";
import { change } from "../state/store";
import { reread } from "./changes";
import type { ColumnFacts } from "./replies";

/** An edit never changes a column's kind. Where the reader has typed in only numbers, one press does. */
export function NumericOffer({ experiment, facts }: { experiment: Experiment; facts: ColumnFacts[] }) {
  const { columns, target } = experiment.setup.settings;
  const cameAsNumbers = experiment.source.setup.settings.columns.filter(
    ({ kind, codes }) => kind === "numeric" || codes,
  );
  const settled = new Set([target, ...cameAsNumbers.map(({ name }) => name)]);
  const numbers = new Set(facts.filter((each) => each.all_numbers).map(({ name }) => name));
  const offered = columns
    .filter(
      ({ name, kind, use, codes }) =>
        use && kind === "categorical" && !codes && numbers.has(name) && !settled.has(name),
    )
    .map(({ name }) => name);
  if (!offered.length || !experiment.edits.length) return null;
  const accept = (current: Experiment) =>
    offered.reduce((each, name) => reread(each, name, { kind: "numeric" }), current);
  const names = offered.map((name) => namesOf(experiment).column(name)).join(t("figure.comma"));
  return (
    <p class="numeric-offer">
      <span>{t("data.only_numbers", { names })}</span>
      <button type="button" class="small" data-action="numeric" onClick={() => change(accept)}>
        {t("data.make_numeric")}
      </button>
    </p>
  );
}
