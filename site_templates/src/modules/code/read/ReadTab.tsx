import { Stage } from "../../../frame/Stage";
import { report } from "../../../state/alerts";
import type { TabProps } from "../../tree/tab";
import { Editor } from "../Editor";
import { Output } from "../Output";
import { learnerProgram, PROGRAM_DRAFT, referenceProgram } from "../programs";
import { RunButtons } from "../RunButtons";
import { runJob } from "../runner";

export function ReadTab({ view, heading }: TabProps) {
  const run = () => void runJob("run", view.experiment, learnerProgram()).catch(report);
  return (
    <Stage part={0} view={view} heading={heading}>
      <Editor draftKey={PROGRAM_DRAFT} initial={referenceProgram()} onRun={run}>
        <RunButtons onRun={run} />
      </Editor>
      <Output />
    </Stage>
  );
}
