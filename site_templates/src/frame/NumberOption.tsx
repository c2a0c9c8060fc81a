import { useId, useState } from "preact/hooks";
import { t } from "../state/language";
import { endGesture } from "../state/store";

export interface Scale {
  /** Its labels are `options.NAME.label` and `options.NAME.help`. */
  name: string;
  step: number;
  /** Where the slider starts and ends; a number beyond can be typed. */
  least?: number;
  most: number;
  /** An empty box, or the slider's far end, means no limit. */
  optional?: boolean;
  /** For a number with narrower bounds than 0 or more: the test, and the label that states it. */
  bounds?: [allows: (value: number) => boolean, label: string];
}

interface Props {
  scale: Scale;
  value: number | null;
  usual: number | null;
  onChange: (value: number | null) => void;
}

/** A slider and a box for the same number. */
export function NumberOption({ scale, value, usual, onChange }: Props) {
  const { name, step, least = 0, most, optional } = scale;
  const id = useId();
  const [allows, needs] =
    scale.bounds ??
    (step < 1
      ? [Number.isFinite, "options.needs_number"]
      : [Number.isSafeInteger, "options.needs_whole_number"]);
  /** What is being typed, which may not yet be a number. */
  const [draft, setDraft] = useState<{ text: string; problem: boolean } | null>(null);
  const type = (text: string) => {
    const number = Number(text.normalize("NFKC").replace(/[,。]/, "."));
    const valid = !text.trim() || (number >= 0 && allows(number));
    setDraft({ text, problem: !valid });
    if (valid) onChange(text.trim() ? number : optional ? null : usual);
  };
  const finish = () => {
    setDraft(null);
    endGesture();
  };
  return (
    <div class="limit">
      <label for={id}>{t(`options.${name}.label`)}</label>
      <input
        type="range"
        aria-label={t(`options.${name}.label`)}
        min={least}
        max={most}
        step={step}
        value={value ?? most}
        onInput={({ currentTarget: { valueAsNumber } }) =>
          onChange(optional && valueAsNumber === most ? null : valueAsNumber)
        }
        onChange={finish}
      />
      <input
        type="text"
        inputMode="decimal"
        id={id}
        name={name}
        placeholder={optional ? t("options.no_limit") : undefined}
        value={draft?.text ?? value ?? ""}
        aria-invalid={draft?.problem}
        onInput={(event) => type(event.currentTarget.value)}
        onBlur={finish}
      />
      {draft?.problem ? (
        <p class="problem" role="alert">
          {t(needs)}
        </p>
      ) : (
        <p class="aside">{t(`options.${name}.help`)}</p>
      )}
    </div>
  );
}
