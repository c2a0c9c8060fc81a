/** The options that are seldom changed. Each shows only where it applies. */

import type { Options, Setup } from "../engine/protocol";
import { Menu } from "../figures/Menu";
import { CRITERIA, type Criterion, pruningOf, validates, withValidation } from "../state/algorithm";
import { type Experiment, withOptions, withSetup } from "../state/experiment";
import { t } from "../state/language";
import { change } from "../state/store";
import { NumberOption, type Scale } from "./NumberOption";

interface Field extends Scale {
  name: "min_gain" | "max_depth" | "min_rows" | "confidence" | "alpha" | "share" | "seed";
  applies?: (setup: Setup) => boolean;
}

const draws = ({ options, validation }: Setup) => validates(options) && !validation.rows;

const FIELDS: Field[] = [
  {
    name: "confidence",
    ...{ step: 0.01, least: 0.01, most: 0.5 },
    bounds: [(value) => value > 0 && value <= 0.5, "options.needs_confidence"],
    applies: ({ options }) => pruningOf(options) === "error_based",
  },
  {
    name: "alpha",
    step: 0.001,
    most: 0.3,
    applies: ({ options }) => pruningOf(options) === "cost_complexity",
  },
  {
    name: "share",
    ...{ step: 0.05, least: 0.1, most: 0.9 },
    bounds: [(value) => value > 0 && value < 1, "options.needs_share"],
    applies: draws,
  },
  { name: "seed", step: 1, most: 20, applies: draws },
  { name: "min_gain", step: 0.01, most: 1 },
  { name: "max_depth", step: 1, most: 11, optional: true },
  { name: "min_rows", step: 1, most: 50 },
];

const valuesOf = ({ options, validation }: Setup) => ({ ...options, ...validation });

export function OptionsMenu({ experiment: { setup, source } }: { experiment: Experiment }) {
  const { algorithm, pruning, criterion, fractional } = setup.options;
  const [values, usual] = [valuesOf(setup), valuesOf(source.setup)];
  const fields = FIELDS.filter(({ applies }) => applies?.(setup) ?? true);
  const differences = fields.map(({ name }) => values[name] !== usual[name]);
  const changed = [...differences, criterion, fractional, validates(setup.options) && values.rows].filter(
    Boolean,
  );
  const set = (options: Partial<Options>) => change((each) => withOptions(each, options));
  const setNumber = (name: Field["name"], value: number | null) =>
    change(
      (each) => (name in setup.validation ? withValidation : withOptions)(each, { [name]: value }),
      name,
    );
  const reset = () => {
    const options = { ...source.setup.options, algorithm, pruning, criterion: null, fractional: false };
    change((each) => withSetup(each, { options, validation: source.setup.validation }));
  };
  const criteria = CRITERIA[algorithm];
  return (
    <Menu name="options" label={t("options.title")} badge={changed.length}>
      {criteria.length > 1 && (
        <div class="limit">
          <label for="criterion">{t("options.criterion.label")}</label>
          <select
            id="criterion"
            name="criterion"
            value={criterion ?? criteria[0]}
            onChange={({ currentTarget: { value } }) =>
              set({ criterion: value === criteria[0] ? null : (value as Criterion) })
            }
          >
            {criteria.map((each) => (
              <option key={each} value={each}>
                {t(`options.criterion.${each}`)}
              </option>
            ))}
          </select>
        </div>
      )}
      {algorithm === "id3" && (
        <label class="yes-or-no">
          <input
            type="checkbox"
            name="fractional"
            checked={fractional}
            onChange={(event) => set({ fractional: event.currentTarget.checked })}
          />
          {t("options.fractional")}
        </label>
      )}
      {fields.map((field) => (
        <NumberOption
          key={field.name}
          scale={field}
          value={values[field.name]}
          usual={usual[field.name]}
          onChange={(value) => setNumber(field.name, value)}
        />
      ))}
      <button type="button" disabled={!changed.length} onClick={reset}>
        {t("options.reset")}
      </button>
    </Menu>
  );
}
