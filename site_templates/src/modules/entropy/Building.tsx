import { useState } from "preact/hooks";
import { ChainPicture } from "../../figures/chain/ChainPicture";
import { ChainRows } from "../../figures/chain/ChainRows";
import { type ChainProps, STEP, useChain } from "../../figures/chain/chain";
import { Player } from "../../figures/Player";
import { pick, t } from "../../state/language";

const STEP_MS = 4200;

/** The chain picture built up a step at a time, beside the rows that it is about. */
export function Building({ onStep, ...props }: ChainProps & { onStep: (step: number) => void }) {
  const { node, attribute } = props;
  const [playing, setPlaying] = useState(false);
  const sentences = useChain(props)?.sentences;
  const steps = sentences?.length ?? STEP.score;
  const step = Math.min(props.step ?? STEP.score, steps - 1);
  const sentence = sentences?.[step];
  return (
    <>
      <p class="narration" aria-live={playing ? "off" : "polite"} data-narration>
        {sentence && pick(sentence)}
      </p>
      <div class="building">
        <ChainPicture {...props} />
        <ChainRows key={`${node} ${attribute}`} {...props} />
      </div>
      {attribute !== null && (
        <Player
          {...{ step, steps, onStep, playing }}
          onPlaying={setPlaying}
          milliseconds={sentence ? STEP_MS : null}
          invitation={t("entropy.chain.watch")}
        />
      )}
    </>
  );
}
