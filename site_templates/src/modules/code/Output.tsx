/** What the learner's program prints, and how it ended. All of it is shown as text. */

import { useLayoutEffect, useRef } from "preact/hooks";
import { MOST_OUTPUT } from "../../engine/messages";
import { explain } from "../../state/alerts";
import { pick, t } from "../../state/language";
import { type Ending, ending, output, outputCut, running, starting } from "./runner";

interface Props {
  /** Shows only this many characters: what had been printed by some step of a recording. */
  upTo?: number;
}

export function Output({ upTo }: Props) {
  const box = useRef<HTMLElement>(null);
  const whole = upTo === undefined;
  const text = output.value.slice(0, upTo);
  useLayoutEffect(
    () => box.current?.scrollTo(0, box.current.scrollHeight),
    [text, ending.value, running.value],
  );
  return (
    <section
      class="code-output"
      data-output
      data-running={running.value}
      data-placeholder={t("code.output")}
      aria-label={t("code.output")}
      // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it.
      tabIndex={0}
      ref={box}
    >
      {text && <pre>{text}</pre>}
      <div role="status">
        {whole && outputCut.value && <p class="aside">{t("code.output_cut", { most: MOST_OUTPUT })}</p>}
        {running.value && <p class="aside">{t(starting.value ? "code.starting" : "code.running")}</p>}
        {whole && ending.value && <End end={ending.value} />}
      </div>
    </section>
  );
}

function End({ end }: { end: Ending }) {
  switch (end.kind) {
    case "stopped":
      return <p class="aside">{t("code.stopped")}</p>;
    case "crashed":
      return <p class="problem">{t("code.crashed", { detail: end.detail })}</p>;
    case "failed":
      return (
        <>
          <pre class="problem">{end.failure.traceback}</pre>
          {end.failure.hint && <p class="advice">{pick(end.failure.hint)}</p>}
        </>
      );
    default:
      return <p class="problem">{explain(end.error)}</p>;
  }
}
