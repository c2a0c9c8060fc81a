import "./stages.css";
import { t } from "../state/language";

interface Props<Id extends string> {
  stages: readonly (readonly [id: Id, label: string])[];
  current: Id;
  /** The stages that the reader has finished. */
  done?: readonly Id[];
  onChoose: (id: Id) => void;
}

/** The stages of a walk, in order. Where room is short only the current one shows its name. */
export function Stages<Id extends string>({ stages, current, done = [], onChoose }: Props<Id>) {
  return (
    <nav class="stages" aria-label={t("stages.title")}>
      <ol>
        {stages.map(([id, label], index) => (
          <li key={id}>
            <button
              type="button"
              title={label}
              data-stage={id}
              data-done={done.includes(id) ? "" : undefined}
              aria-description={done.includes(id) ? t("stages.done") : undefined}
              aria-current={id === current ? "step" : undefined}
              onClick={() => onChoose(id)}
            >
              <b>{index + 1}</b>
              <span>{label}</span>
            </button>
          </li>
        ))}
      </ol>
    </nav>
  );
}
