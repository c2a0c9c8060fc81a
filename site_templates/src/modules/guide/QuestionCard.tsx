import "./question.css";
import { pick, t } from "../../state/language";
import { SKIPPED } from "./progress";
import type { Question } from "./replies";

interface Props {
  question: Question;
  answer: number | undefined;
  onAnswer: (choice?: number) => void;
}

/** A question. Once it is answered, every choice says why it is right or wrong. */
export function QuestionCard({ question, answer, onAnswer }: Props) {
  const open = answer === undefined;
  const outcome = answer === SKIPPED ? "skipped" : question.choices[answer ?? 0]?.right ? "right" : "wrong";
  return (
    <section class="guide-question" data-outcome={open ? "open" : outcome} aria-labelledby="guide-prompt">
      <header>
        <h2 aria-live="polite">{t(`guide.outcome.${open ? "open" : outcome}`)}</h2>
        <button
          type="button"
          class="link"
          data-action={open ? "skip" : "again"}
          onClick={() => onAnswer(open ? SKIPPED : undefined)}
        >
          {t(open ? "guide.skip" : "guide.again")}
        </button>
      </header>
      <p id="guide-prompt">{pick(question.prompt)}</p>
      {question.choices.map(({ id, text, right, why }, place) => (
        <button
          key={id}
          type="button"
          data-choice={id}
          data-right={open ? undefined : String(right)}
          aria-pressed={place === answer}
          aria-disabled={!open}
          onClick={() => open && onAnswer(place)}
        >
          <b role="img" aria-label={open ? letter(place) : t(right ? "guide.right" : "guide.wrong")}>
            {open ? letter(place) : right ? "✓" : "✕"}
          </b>
          <span>{pick(text)}</span>
          {!open && <small>{pick(why)}</small>}
        </button>
      ))}
    </section>
  );
}

const letter = (place: number): string => String.fromCharCode(65 + place);
