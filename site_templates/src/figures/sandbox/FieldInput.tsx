import { useState } from "preact/hooks";
import { t } from "../../state/language";
import type { Names } from "../../state/names";
import type { Field } from "./replies";

interface Props {
  field: Field;
  names: Names;
  cell: string;
  /** Whether the sample is asked for this on its way. */
  met: boolean;
  onChange: (cell: string) => void;
}

/** One value of a sample: chosen from the table's, typed, or left unknown. */
export function FieldInput({ field: { name, values, span }, names, cell, met, onChange }: Props) {
  // What was last typed stays in its box even while it spells one of the table's values.
  const [typed, setTyped] = useState<string>();
  const isTyped = !values || typed === cell || (cell !== "" && !values.includes(cell));
  const type = (text: string) => {
    setTyped(text);
    onChange(text);
  };
  const choose = (choice: string) => {
    setTyped(choice === "other" ? "" : undefined);
    onChange(values?.[Number(choice)] ?? "");
  };
  const title = names.column(name);
  return (
    <div class={met ? "sample-field met" : "sample-field"} data-field={name}>
      <span>
        {title} <small>{span}</small>
      </span>
      {values && (
        <select
          aria-label={title}
          value={isTyped ? "other" : cell === "" ? "unknown" : values.indexOf(cell)}
          onChange={({ currentTarget }) => choose(currentTarget.value)}
        >
          {values.map((value, index) => (
            <option key={value} value={index}>
              {names.value(name, value)}
            </option>
          ))}
          <option value="unknown">{t("sandbox.unknown")}</option>
          <option value="other">{t("sandbox.other")}</option>
        </select>
      )}
      {isTyped && (
        <input
          type="text"
          aria-label={title}
          autocomplete="off"
          placeholder={t(values ? "sandbox.type_value" : "sandbox.unknown")}
          value={cell}
          onInput={({ currentTarget }) => type(currentTarget.value)}
        />
      )}
    </div>
  );
}
