/** The small controls of the data panel. */

import { useId } from "preact/hooks";
import { t } from "../state/language";
import { isComposing } from "./typing";

interface ChoiceProps<T extends string> {
  /** Its labels are `data.NAME.title` and `data.NAME.OPTION`. */
  name: string;
  options: readonly T[];
  value: T;
  disabled?: readonly T[];
  onChange: (value: T) => void;
}

/** One of a few options, all in view. */
export function Choice<T extends string>({ name, options, value, disabled, onChange }: ChoiceProps<T>) {
  const id = useId();
  return (
    <div class="choice" role="radiogroup" aria-labelledby={id}>
      <span id={id}>{t(`data.${name}.title`)}</span>
      <div>
        {options.map((option) => (
          <label key={option}>
            <input
              type="radio"
              name={name}
              value={option}
              checked={option === value}
              disabled={disabled?.includes(option)}
              onChange={() => onChange(option)}
            />
            {t(`data.${name}.${option}`)}
          </label>
        ))}
      </div>
    </div>
  );
}

interface FieldProps {
  name: string;
  label: string;
  value: string;
  placeholder?: string;
  onCommit: (text: string) => void;
}

/** A text box whose text counts on Enter or on leaving it. Escape, or a refusal, brings the old text back. */
export function Field({ name, label, value, placeholder, onCommit }: FieldProps) {
  const commit = (input: HTMLInputElement) => {
    const text = input.value;
    input.form?.reset();
    if (text !== value) onCommit(text);
  };
  // The box shows its default value until it is typed in, so a reply that arrives meanwhile leaves the typing alone.
  return (
    <form class="field" onSubmit={(event) => event.preventDefault()}>
      <input
        type="text"
        name={name}
        aria-label={label}
        title={label}
        autocomplete="off"
        placeholder={placeholder}
        ref={(input) => void input?.setAttribute("value", value)}
        onBlur={(event) => commit(event.currentTarget)}
        onKeyDown={(event) => {
          const input = event.currentTarget;
          if (isComposing(event)) return;
          if (event.key === "Enter") commit(input);
          if (event.key !== "Escape" || input.value === value) return;
          event.stopPropagation();
          input.form?.reset();
        }}
      />
    </form>
  );
}
