/** ID3, C4.5 and CART on one table, scored on the same rows. */

import type { ComponentChildren } from "preact";
import type { Options } from "../../../engine/protocol";
import { TreePair } from "../../../figures/tree/TreePair";
import { Stage } from "../../../frame/Stage";
import { withSetup } from "../../../state/experiment";
import { percent, pick, t } from "../../../state/language";
import { change, type View } from "../../../state/store";
import { Pending, Plan } from "./Plan";
import { useEvaluation } from "./replies";

const adopt = (options: Options) => change((each) => withSetup(each, { options, forced: [] }));

export function CompareTab({ view, heading }: { view: View; heading: ComponentChildren }) {
  const { latest, stale, ...ending } = useEvaluation(view, "evaluation.compare", {});
  const side = (
    <>
      <Plan view={view} reply={latest?.reply} />
      <p class="remark">{t("evaluate.as_they_come")}</p>
    </>
  );
  if (!latest) {
    return (
      <Stage part={2} {...{ view, heading, side }}>
        <Pending view={view} {...ending} />
      </Stage>
    );
  }
  const { entries, baseline, sentence } = latest.reply;
  const tested = latest.view.experiment.setup.evaluation.method === "test";
  const buttons = entries.map(({ title, options, current }) => (
    <button
      data-action="adopt"
      key={title}
      type="button"
      class="small"
      disabled={current || stale}
      onClick={() => adopt(options)}
    >
      {t(current ? "evaluate.in_use" : "evaluate.adopt")}
    </button>
  ));
  const more = [
    { title: t(tested ? "evaluate.test" : "evaluate.held"), cells: entries.map(({ held }) => percent(held)) },
    { title: t("evaluate.adopt"), cells: buttons },
  ];
  return (
    <Stage part={2} {...{ view, heading, side }}>
      <div class="evaluation contest" aria-busy={stale}>
        <p class="narration" aria-live="polite" data-narration>
          {pick(sentence)} {t("evaluate.baseline", { accuracy: percent(baseline) })}
        </p>
        <TreePair
          view={latest.view}
          sides={entries.map(({ title, options, tree }) => ({ id: options.algorithm, title, tree }))}
          more={more}
        />
      </div>
    </Stage>
  );
}
