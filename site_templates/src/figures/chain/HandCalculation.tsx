import { pick } from "../../state/language";
import { Formula } from "../Formula";
import {
  type Bar,
  type CalculationLine,
  type ChainProps,
  type Light,
  lighting,
  STEP,
  useChain,
} from "./chain";

/** The core's lines of working, as far as the step. Whatever is about one subset lights its bar. */
export function HandCalculation(props: ChainProps) {
  const { step = STEP.score, light } = props;
  const chain = useChain(props);
  const lines = chain?.lines.filter((line) => line.step <= step) ?? [];
  return (
    <ol class="calculation" aria-busy={!chain}>
      {lines.map((line, index) => (
        <li key={index} data-step={line.step} class={line.terms.length ? undefined : "remark"}>
          {line.bar === null ? (
            <Working line={line} bars={chain?.bars} light={light} />
          ) : (
            <button type="button" {...lighting(line.bar, light)}>
              <Working line={line} />
            </button>
          )}
        </li>
      ))}
    </ol>
  );
}

interface Props {
  line: CalculationLine;
  bars?: Bar[];
  light?: Light;
}

function Working({ line: { caption, terms }, bars, light }: Props) {
  return (
    <>
      <span class="caption">{pick(caption)}</span>
      <span class="terms">
        {terms.map(({ tex, bar }, index) =>
          bar === null ? (
            <Formula key={index} tex={tex} />
          ) : (
            <button
              key={index}
              type="button"
              title={bars?.[bar] && pick(bars[bar].name)}
              {...lighting(bar, light)}
            >
              <Formula tex={tex} />
            </button>
          ),
        )}
      </span>
    </>
  );
}
