/** The shared player over a recording, with a debugger's longer strides. */

import { useState } from "preact/hooks";
import { Player } from "../../../figures/Player";
import { pick, t } from "../../../state/language";
import { nextNode, type Recording, skip } from "./recording";

const STEP_MS = 700;

interface Props {
  recording: Recording;
  at: number;
  onStep: (step: number) => void;
}

export function Stepper({ recording, at, onStep }: Props) {
  const [playing, setPlaying] = useState(false);
  const strides = {
    back_over: skip(recording, at, -1),
    over: skip(recording, at, 1),
    out: skip(recording, at, 1, 1),
    next_node: nextNode(recording, at),
  };
  const go = (step: number) => {
    setPlaying(false);
    onStep(step);
  };
  return (
    <div class="stepper">
      <Player
        step={at}
        steps={recording.steps.length}
        {...{ onStep, playing }}
        onPlaying={setPlaying}
        milliseconds={STEP_MS}
        invitation={t("code.replay")}
      />
      <div class="code-tools">
        {Object.entries(strides).map(([name, step]) => (
          <button key={name} type="button" data-action={name} disabled={step === at} onClick={() => go(step)}>
            {t(`code.${name}`)}
          </button>
        ))}
      </div>
      {recording.note && (
        <p class="aside" data-cut>
          {pick(recording.note)}
        </p>
      )}
    </div>
  );
}
