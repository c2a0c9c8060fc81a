/** What the core decided about the table, and where the table comes from. */

import { Menu } from "../figures/Menu";
import { withColumn } from "../state/experiment";
import { pick, t } from "../state/language";
import { namesOf } from "../state/names";
import { change, type View } from "../state/store";
import { useReply } from "../state/useReply";

export function NotesMenu({ view: { experiment } }: { view: View }) {
  const notes = useReply(experiment, "table.notes", {}) ?? [];
  const { dataset } = experiment.source;
  return (
    <Menu name="notes" label={t("frame.about_table")} badge={notes.length}>
      {dataset && <p>{pick(dataset.description)}</p>}
      {notes.map(({ kind, column, text }) => (
        <p key={kind + column}>{pick(text)}</p>
      ))}
      {dataset ? <p class="aside">{pick(dataset.source)}</p> : <p class="aside">{t("frame.stays_here")}</p>}
    </Menu>
  );
}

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
