/** Read and run: the reference program, editable, run on the current table or stepped through. */

import "./read.css";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { Stage } from "../../../frame/Stage";
import { report } from "../../../state/alerts";
import type { Experiment } from "../../../state/experiment";
import { t } from "../../../state/language";
import { namesOf } from "../../../state/names";
import type { TabProps } from "../../tree/tab";
import { Editor } from "../Editor";
import { Output } from "../Output";
import { learnerProgram, PROGRAM_DRAFT, referenceProgram } from "../programs";
import { RunButtons } from "../RunButtons";
import { clearOutput, runJob, running } from "../runner";
import { Grown } from "./Grown";
import type { Outcome } from "./recording";
import { State } from "./State";
import { Stepper } from "./Stepper";

type Kind = "run" | "step";

interface Run {
  experiment: Experiment;
  code: string;
  outcome: Outcome;
}

export function ReadTab({ view, heading }: TabProps) {
  const { experiment } = view;
  const [run, setRun] = useState<Run>();
  const [step, setStep] = useState(0);
  const code = learnerProgram();
  const lastKind = useRef<Kind>("run");
  const start = (kind: Kind) => {
    lastKind.current = kind;
    const code = learnerProgram();
    setRun(undefined);
    runJob<Outcome>(kind, experiment, code).then((outcome) => {
      setRun({ experiment, code, outcome });
      // A run that failed opens at its error, from where one steps back.
      setStep(outcome.failure ? (outcome.recording?.steps?.length ?? 1) - 1 : 0);
    }, report);
  };
  // What was printed about one table must not stand beside another, and a run under way moves to the new one.
  const last = useRef(experiment);
  useLayoutEffect(() => {
    if (last.current === experiment) return;
    last.current = experiment;
    if (running.peek()) start(lastKind.current);
    else clearOutput();
  }, [experiment]);

  const outcome = run?.experiment === experiment ? run.outcome : undefined;
  // Line numbers hold only for the text that was run.
  const current = run?.code === code ? outcome : undefined;
  const recording = current?.recording;
  const midway = recording && step < recording.steps.length - 1 ? recording.steps[step] : undefined;
  return (
    <Stage
      part={0}
      view={view}
      heading={heading}
      side={
        <div class="read-side">
          {recording && <State recording={recording} at={step} />}
          <Grown outcome={outcome} names={namesOf(experiment)} at={midway && step} />
        </div>
      }
    >
      <Editor
        draftKey={PROGRAM_DRAFT}
        initial={referenceProgram()}
        line={midway ? midway.line : current?.failure?.line}
        onRun={() => start("run")}
      >
        <RunButtons onRun={() => start("run")}>
          <button type="button" data-action="trace" onClick={() => start("step")}>
            {t("code.trace")}
          </button>
        </RunButtons>
      </Editor>
      {recording && <Stepper recording={recording} at={step} onStep={setStep} />}
      <Output upTo={midway?.printed} />
    </Stage>
  );
}
