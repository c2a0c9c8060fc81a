/** The learner's tree, the lab's and scikit-learn's, on the same rows. */

import "./rival.css";
import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import { Stage } from "../../../frame/Stage";
import { explain, report } from "../../../state/alerts";
import type { Experiment } from "../../../state/experiment";
import { pick, t } from "../../../state/language";
import type { View } from "../../../state/store";
import { Output } from "../Output";
import { learnerProgram } from "../programs";
import { RunButtons } from "../RunButtons";
import { clearOutput, ending, runJob, running } from "../runner";
import { Disagreements } from "./Disagreements";
import { Downloads } from "./Downloads";
import type { Comparison, Joined, Titled } from "./replies";
import { Trees } from "./Trees";
import { useComparison } from "./useComparison";

/** The learner's entry, run whenever there is a new comparison to join, unless their last result crashed. */
function useLearner(experiment: Experiment, reply: Comparison | undefined) {
  const [last, setLast] = useState<{ reply: Comparison; joined: Joined }>();
  const run = () => {
    if (!reply) return;
    const args = { others: { lab: reply.lab.answers, rival: reply.rival.answers }, version: reply.version };
    setLast(undefined);
    runJob<Joined>("rival", experiment, learnerProgram(), args).then(
      (joined) => setLast({ reply, joined }),
      report,
    );
  };
  useEffect(() => {
    if (!reply && running.peek()) clearOutput();
    else if (ending.peek()?.kind !== "crashed") run();
  }, [reply]);
  return { joined: last?.reply === reply ? last?.joined : undefined, run };
}

export function RivalTab({ view, heading }: { view: View; heading: ComponentChildren }) {
  const { experiment, reply, error } = useComparison(view.experiment);
  const { joined, run } = useLearner(experiment, reply);
  if (!reply) {
    return (
      <Stage part={2} {...{ view, heading }}>
        <p class={error ? "problem" : "aside"} role={error ? "alert" : "status"}>
          {error ? explain(error) : t("rival.waiting")}
        </p>
      </Stage>
    );
  }
  const entries: Titled[] = [
    ...(joined ? [{ ...joined.learner, id: "learner" as const, title: t("rival.learner") }] : []),
    { ...reply.lab, id: "lab", title: t("rival.lab") },
    { ...reply.rival, id: "rival", title: pick(reply.title) },
  ];
  const { sentence, disagreements } = (joined ?? reply).verdict;
  const side = (
    <>
      {!joined && (
        <section class="rival-notes" data-learner>
          <h2>{t(ending.value ? "rival.left_out" : "rival.learner")}</h2>
          <RunButtons onRun={run} />
          <Output />
        </section>
      )}
      <p class="remark">{pick(reply.how)}</p>
      <Disagreements {...{ experiment, reply, entries }} places={disagreements} />
      <Downloads experiment={experiment} />
      <section class="rival-notes" data-reasons>
        <h2>{t("rival.why")}</h2>
        {reply.reasons.map((reason) => (
          <p key={reason.en}>{pick(reason)}</p>
        ))}
      </section>
    </>
  );
  return (
    <Stage part={2} {...{ view, heading, side }}>
      <p class="narration rival-verdict" aria-live="polite" data-narration>
        {pick(sentence)} {!joined && ending.value && <b>{t("rival.left_out")}</b>}
      </p>
      <Trees {...{ view, reply, entries }} />
      <p class="rival-origin" data-origin>
        {pick(reply.origin)}
      </p>
    </Stage>
  );
}
