/** An exercise's task, the hints opened so far, and its solution. */

import { Formula } from "../../../figures/Formula";
import { replaceDraft } from "../../../keeping/drafts";
import { t } from "../../../state/language";
import { codeKey, type Exercise, hintsOpened, openHint } from "./exercises";

export function Task({ exercise: { name, task, hints, solution } }: { exercise: Exercise }) {
  const opened = hints.slice(0, hintsOpened(name));
  return (
    <section class="exercise-task">
      <h2>{t(`write.tasks.${name}`)}</h2>
      {task.split("\n\n").map((paragraph) => (
        <p key={paragraph}>
          <Inline text={paragraph} />
        </p>
      ))}
      <ol aria-live="polite">
        {opened.map((hint) => (
          <li key={hint} data-hint>
            <Inline text={hint} />
          </li>
        ))}
      </ol>
      {opened.length < hints.length && (
        <button type="button" data-action="hint" onClick={() => openHint(name)}>
          {t("write.hint", { number: opened.length + 1, count: hints.length })}
        </button>
      )}
      <details key={name} data-solution>
        <summary>{t("write.solution")}</summary>
        <pre>{solution}</pre>
        <button
          type="button"
          data-action="use-solution"
          onClick={() => replaceDraft(codeKey(name), solution)}
        >
          {t("write.use_solution")}
        </button>
      </details>
    </section>
  );
}

/** Text with code between backticks and formulas between dollar signs. */
function Inline({ text }: { text: string }) {
  return (
    <>
      {text.split(/(`[^`]+`|\$+[^$]+\$+)/).map((part) => {
        if (part.startsWith("`")) return <code>{part.slice(1, -1)}</code>;
        return part.startsWith("$") ? <Formula tex={part.replaceAll("$", "")} /> : part;
      })}
    </>
  );
}
