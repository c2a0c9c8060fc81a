/** Read and run: the reference program, editable, run on the current table or stepped through. */

import "./read.css";
import { useEffect, useRef, useState } from "preact/hooks";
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
import { clearOutput, runJob } from "../runner";
import { Grown } from "./Grown";
import type { Outcome } from "./recording";
import { State } from "./State";
import { Stepper } from "./Stepper";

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
  const start = (kind: "run" | "step") => {
    const code = learnerProgram();
    setRun(undefined);
    setStep(0);
    runJob<Outcome>(kind, experiment, code).then((outcome) => setRun({ experiment, code, outcome }), report);
  };
  // What was printed about one table must not stand beside another.
  const last = useRef(experiment);
  useEffect(() => {
    if (last.current !== experiment) clearOutput();
    last.current = experiment;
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
