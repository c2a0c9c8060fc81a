/** Play, pause, step, scrub and speed, for anything that happens in steps. */

import { useEffect, useState } from "preact/hooks";
import { t } from "../state/language";
import { Icon, IconButton } from "./Icon";

const SPEEDS = [0.5, 1, 2, 4, 16];

interface Props {
  step: number;
  steps: number;
  onStep: (step: number) => void;
  playing: boolean;
  onPlaying: (playing: boolean) => void;
  /** How long this step stays at normal speed; null while it is not yet on screen. */
  milliseconds: number | null;
  /** What the play button says at the last step, from where it starts over. */
  invitation: string;
}

export function Player({ step, steps, onStep, playing, onPlaying, milliseconds, invitation }: Props) {
  const [speed, setSpeed] = useState(1);
  const last = steps - 1;
  useEffect(() => {
    if (playing && step >= last) onPlaying(false);
    if (!playing || step >= last || milliseconds === null) return;
    const timer = setTimeout(() => onStep(step + 1), milliseconds / speed);
    return () => clearTimeout(timer);
  }, [playing, step, last, speed, milliseconds]);
  const go = (to: number) => {
    onPlaying(false);
    onStep(Math.max(0, Math.min(last, to)));
  };
  const toggle = () => {
    if (!playing && step >= last) onStep(0);
    onPlaying(!playing);
  };
  return (
    <div class="player">
      <button type="button" class="primary" data-action="play" onClick={toggle}>
        <Icon icon={playing ? "pause" : "play"} />
        {playing ? t("player.pause") : step >= last ? invitation : t("player.play")}
      </button>
      <span class="group">
        <IconButton icon="first" label={t("player.first")} disabled={step <= 0} onClick={() => go(0)} />
        <IconButton icon="back" label={t("player.back")} disabled={step <= 0} onClick={() => go(step - 1)} />
        <IconButton
          icon="forward"
          label={t("player.forward")}
          disabled={step >= last}
          onClick={() => go(step + 1)}
        />
        <IconButton icon="last" label={t("player.last")} disabled={step >= last} onClick={() => go(last)} />
      </span>
      <input
        type="range"
        name="step"
        aria-label={t("player.step")}
        min={0}
        max={last}
        value={step}
        onInput={(event) => go(event.currentTarget.valueAsNumber)}
      />
      <span class="position">{t("player.position", { step: step + 1, steps })}</span>
      <select
        name="speed"
        aria-label={t("player.speed")}
        value={speed}
        onChange={(event) => setSpeed(Number(event.currentTarget.value))}
      >
        {SPEEDS.map((each) => (
          <option key={each} value={each}>{`${each}×`}</option>
        ))}
      </select>
    </div>
  );
}
