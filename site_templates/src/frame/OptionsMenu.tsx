import { useState } from "preact/hooks";
import { Menu } from "../figures/Menu";
import { type Experiment, withOptions } from "../state/experiment";
import { t } from "../state/language";
import { change, endGesture } from "../state/store";

interface Limit {
  name: "min_gain" | "max_depth" | "min_rows";
  step: number;
  /** Where the slider ends; a larger number can be typed. */
  most: number;
  /** An empty box, or the slider's far end, means no limit. */
  optional?: boolean;
}

const LIMITS: Limit[] = [
  { name: "min_gain", step: 0.01, most: 1 },
  { name: "max_depth", step: 1, most: 11, optional: true },
  { name: "min_rows", step: 1, most: 50 },
];

export function OptionsMenu({ experiment }: { experiment: Experiment }) {
  const { options } = experiment.setup;
  const usual = experiment.source.setup.options;
  const changed = LIMITS.filter(({ name }) => options[name] !== usual[name]).length;
  return (
    <Menu name="options" label={t("options.title")} badge={changed}>
      {LIMITS.map((limit) => (
        <LimitField key={limit.name} limit={limit} value={options[limit.name]} usual={usual[limit.name]} />
      ))}
      <button type="button" disabled={!changed} onClick={() => change((each) => withOptions(each, usual))}>
        {t("options.reset")}
      </button>
    </Menu>
  );
}

function LimitField({ limit, value, usual }: { limit: Limit; value: number | null; usual: number | null }) {
  const { name, step, most, optional } = limit;
  /** What is being typed, which may not yet be a number. */
  const [draft, setDraft] = useState<{ text: string; problem: boolean } | null>(null);
  const set = (next: number | null) => change((each) => withOptions(each, { [name]: next }), name);
  const type = (text: string) => {
    const number = Number(text.normalize("NFKC").replace(/[,。]/, "."));
    const valid = number >= 0 && (step < 1 ? Number.isFinite(number) : Number.isSafeInteger(number));
    setDraft({ text, problem: !valid });
    if (valid) set(text.trim() ? number : optional ? null : usual);
  };
  const finish = () => {
    setDraft(null);
    endGesture();
  };
  return (
    <div class="limit">
      <label for={name}>{t(`options.${name}.label`)}</label>
      <input
        type="range"
        aria-label={t(`options.${name}.label`)}
        min={0}
        max={most}
        step={step}
        value={value ?? most}
        onInput={({ currentTarget: { valueAsNumber } }) =>
          set(optional && valueAsNumber === most ? null : valueAsNumber)
        }
        onChange={finish}
      />
      <input
        type="text"
        inputMode="decimal"
        id={name}
        name={name}
        placeholder={optional ? t("options.no_limit") : undefined}
        value={draft?.text ?? value ?? ""}
        aria-invalid={draft?.problem}
        onInput={(event) => type(event.currentTarget.value)}
        onBlur={finish}
      />
      {draft?.problem ? (
        <p class="problem" role="alert">
          {t(step < 1 ? "options.needs_number" : "options.needs_whole_number")}
        </p>
      ) : (
        <p class="aside">{t(`options.${name}.help`)}</p>
      )}
    </div>
  );
}
