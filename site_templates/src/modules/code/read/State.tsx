/** The call stack at one step, and the variables of the call that the reader picks in it. */

import { useState } from "preact/hooks";
import { t } from "../../../state/language";
import { type Recording, type Step, stackAt } from "./recording";

const MOST_CALLS = 40;

export function State({ recording, at }: { recording: Recording; at: number }) {
  const { steps, calls, texts } = recording;
  const [picked, setPicked] = useState<{ at: number; step: number }>();
  const shown = picked?.at === at ? picked.step : at;
  const { variables, returns, call } = steps[shown] as Step;
  const before = new Map(
    steps
      .slice(0, shown)
      .reverse()
      .find((step) => step.call === call)?.variables,
  );
  const stack = stackAt(recording, at).reverse();
  const nameOf = (index: number) => (index === 0 ? t("code.program") : String(calls[index]?.name));
  return (
    <div class="code-state">
      <section data-stack>
        <h2>{t("code.stack")}</h2>
        <ol>
          {stack.slice(0, MOST_CALLS).map(({ call, step }) => (
            <li key={call}>
              <button type="button" aria-pressed={step === shown} onClick={() => setPicked({ at, step })}>
                <span>{nameOf(call)}</span>
                <span class="aside">{steps[step]?.line && `:${steps[step].line}`}</span>
              </button>
            </li>
          ))}
          {stack.length > MOST_CALLS && (
            <li class="aside">{t("figure.more", { count: stack.length - MOST_CALLS })}</li>
          )}
        </ol>
      </section>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it. */}
      <section data-variables tabIndex={0} aria-label={t("code.variables")}>
        <h2>{t("code.variables")}</h2>
        <dl>
          {returns !== null && <Variable name={t("code.returns")} text={texts[returns]} isNew />}
          {[...variables].reverse().map(([name, value]) => (
            <Variable key={name} name={name} text={texts[value]} isNew={before.get(name) !== value} />
          ))}
        </dl>
      </section>
    </div>
  );
}

function Variable({ name, text, isNew }: { name: string; text?: string; isNew: boolean }) {
  return (
    <div class={isNew ? "changed" : undefined}>
      <dt>{String(name)}</dt>
      <dd>{String(text)}</dd>
    </div>
  );
}
