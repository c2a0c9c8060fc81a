/** The four things to change in a case: attributes, target, class labels and parameters. */

import { attempt, reread, withTarget, withValueName } from "../../data/changes";
import { Field } from "../../data/fields";
import { useLatest } from "../../data/replies";
import { Swatch } from "../../figures/classes";
import { AlgorithmChoice } from "../../frame/AlgorithmChoice";
import { NumberOption } from "../../frame/NumberOption";
import { withOptions } from "../../state/experiment";
import { t } from "../../state/language";
import { namesOf } from "../../state/names";
import { change, experiment, type View } from "../../state/store";

export function Controls({ view }: { view: View }) {
  const current = experiment.value ?? view.experiment;
  const { settings, options } = current.setup;
  const names = namesOf(current);
  const targets = settings.columns.filter(
    ({ name, kind, bins, identifier }) =>
      name === settings.target || (!identifier && (kind === "categorical" || bins)),
  );
  const scales = [
    { name: "max_depth", step: 1, most: 11, optional: true },
    { name: "min_rows", step: 1, most: Math.ceil(view.tree.rows / 2) },
    { name: "min_gain", step: 0.01, most: 1 },
  ] as const;
  return (
    <div class="case-controls">
      <fieldset class="ticks">
        <legend>{t("cases.use")}</legend>
        {settings.columns.map(
          ({ name, use }) =>
            name !== settings.target && (
              <label key={name}>
                <input
                  type="checkbox"
                  name="use"
                  value={name}
                  checked={use}
                  onChange={() => change((each) => reread(each, name, { use: !use }))}
                />
                {names.column(name)}
              </label>
            ),
        )}
      </fieldset>
      <label>
        <b>{t("cases.target")}</b>
        <select
          name="case-target"
          value={settings.target}
          onChange={({ currentTarget: { value } }) => change((each) => withTarget(each, value))}
        >
          {targets.map(({ name }) => (
            <option key={name} value={name}>
              {names.column(name)}
            </option>
          ))}
        </select>
      </label>
      <ClassLabels view={view} />
      <fieldset>
        <legend>{t("cases.parameters")}</legend>
        <AlgorithmChoice options={options} />
        {scales.map((scale) => (
          <NumberOption
            key={scale.name}
            scale={scale}
            value={options[scale.name]}
            usual={current.source.setup.options[scale.name]}
            onChange={(value) => change((each) => withOptions(each, { [scale.name]: value }), scale.name)}
          />
        ))}
      </fieldset>
    </div>
  );
}

/** A target that is cut into bins has no labels to change. */
function ClassLabels({ view: { experiment, tree } }: { view: View }) {
  const [profile, fresh] = useLatest(experiment, "table.profile", { name: tree.target });
  const index = experiment.setup.settings.columns.findIndex(({ name }) => name === tree.target);
  const values = profile?.values.filter(({ name }) => name) ?? [];
  if (!values.length) return null;
  return (
    <fieldset class="labels" aria-busy={!fresh}>
      <legend>{t("cases.labels")}</legend>
      {values.map((value, place) => {
        const shown = namesOf(experiment).value(tree.target, value.name);
        return (
          <span key={value.name}>
            <Swatch index={place} />
            <Field
              name="class-label"
              label={t("data.rename", { name: shown })}
              value={shown}
              onCommit={(text) => attempt((each) => withValueName(each, index, values, value, text))}
            />
          </span>
        );
      })}
    </fieldset>
  );
}
