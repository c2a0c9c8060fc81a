/** The table as a whole: what it is, its target, its missing cells, and the core's notes on it. */

import type { Note } from "../engine/protocol";
import { type Experiment, withSetup } from "../state/experiment";
import { pick, t } from "../state/language";
import { namesOf } from "../state/names";
import { change } from "../state/store";
import { withTarget } from "./changes";
import { Choice } from "./fields";

interface Props {
  experiment: Experiment;
  notes: Note[];
  hasMissing: boolean;
  showColumn: (index: number) => void;
}

export function TableCard({ experiment, notes, hasMissing, showColumn }: Props) {
  const { settings } = experiment.setup;
  const { dataset } = experiment.source;
  const names = namesOf(experiment);
  return (
    <section class="table-card">
      <h2>{t("data.about")}</h2>
      {dataset && <p>{pick(dataset.description)}</p>}
      <label class="setting">
        <span>{t("data.use.target")}</span>
        <select
          name="target"
          value={settings.target}
          onChange={({ currentTarget: { value, selectedIndex } }) => {
            change((each) => withTarget(each, value));
            showColumn(selectedIndex);
          }}
        >
          {settings.columns.map(({ name }) => (
            <option key={name} value={name}>
              {names.column(name)}
            </option>
          ))}
        </select>
      </label>
      {hasMissing && (
        <Choice
          name="missing"
          options={["branch", "fill", "drop"]}
          value={settings.missing}
          onChange={(missing) =>
            change((each) => withSetup(each, { settings: { ...each.setup.settings, missing } }))
          }
        />
      )}
      {notes.length > 0 && (
        <ul class="table-notes">
          {notes.map(({ kind, column, text }) => (
            <li key={kind + column}>
              {pick(text)}{" "}
              {column !== null && (
                <button
                  type="button"
                  class="link"
                  onClick={() => showColumn(settings.columns.findIndex(({ name }) => name === column))}
                >
                  {t("data.show_column")}
                </button>
              )}
            </li>
          ))}
        </ul>
      )}
      <p class="aside">{dataset ? pick(dataset.source) : t("data.stays_here")}</p>
    </section>
  );
}
