/** A tree put to use: on one sample, on a whole file, and on rows whose class is known. */

import { useState } from "preact/hooks";
import { t } from "../../state/language";
import { Tabs } from "../Tabs";
import { Mistakes } from "./Mistakes";
import { Sandbox, type SandboxProps } from "./Sandbox";
import { WholeFile } from "./WholeFile";

const PARTS = { sample: Sandbox, file: WholeFile, scores: Mistakes };
type Part = keyof typeof PARTS;

export function Inference({ view, start }: SandboxProps) {
  const [part, setPart] = useState<Part>("sample");
  const Current = PARTS[part];
  const tabs = (Object.keys(PARTS) as Part[]).map((id) => [id, t(`sandbox.parts.${id}`)] as const);
  return (
    <div class="inference">
      <Tabs tabs={tabs} current={part} onChoose={setPart} />
      <Current {...{ view, start }} />
    </div>
  );
}
