import { withColumn } from "../state/experiment";
import { t } from "../state/language";
import { namesOf } from "../state/names";
import { change, type View } from "../state/store";

/** Columns that only name the rows are left out in plain sight, with a switch that shows why. */
export function IdentifierNote({ view: { experiment } }: { view: View }) {
  const { columns, target } = experiment.setup.settings;
  const identifiers = columns.filter((column) => column.identifier && column.name !== target);
  if (!identifiers.length) return null;
  const names = namesOf(experiment);
  return (
    <p class="identifier-note">
      <span>
        {t(identifiers.some(({ use }) => use) ? "frame.identifier_used" : "frame.identifier_left_out")}
      </span>
      {identifiers.map(({ name, use }) => (
        <label key={name}>
          <input
            type="checkbox"
            checked={use}
            onChange={() => change((each) => withColumn(each, name, { use: !use }))}
          />
          {t("frame.use_column", { name: names.column(name) })}
        </label>
      ))}
    </p>
  );
}
