/** The whole experiment in six stages, each revealed after one question. */

import "./module.css";
import type { ComponentType } from "preact";
import { useLatest } from "../../data/replies";
import { Stages } from "../../figures/Stages";
import { Stage } from "../../frame/Stage";
import { saveTable } from "../../keeping/format";
import { t } from "../../state/language";
import type { View } from "../../state/store";
import { DataStage } from "./DataStage";
import { EntropyStage } from "./EntropyStage";
import { GainStage } from "./GainStage";
import { GrowStage } from "./GrowStage";
import { PredictStage, RulesStage } from "./LastStages";
import { answerTo, progressOn, setAnswer, update } from "./progress";
import { QuestionCard } from "./QuestionCard";
import { STAGES, type StageId, type StageProps } from "./replies";

const FIGURES: Record<StageId, ComponentType<StageProps>> = {
  data: DataStage,
  entropy: EntropyStage,
  gain: GainStage,
  grow: GrowStage,
  rules: RulesStage,
  predict: PredictStage,
};

export function GuideModule({ view }: { view: View }) {
  const { source } = view.experiment;
  const table = source.dataset?.id ?? saveTable(source)[0];
  const [questions, fresh] = useLatest(view.experiment, "guide.questions", {});
  const { stage } = progressOn(table);
  const answerAt = (id: StageId) => questions && answerTo(table, questions[id]);
  const done = STAGES.filter((id) => answerAt(id) !== undefined);
  const right = done.filter((id) => questions?.[id].choices[answerAt(id) as number]?.right).length;
  const [back, next] = [STAGES[STAGES.indexOf(stage) - 1], STAGES[STAGES.indexOf(stage) + 1]];
  const [question, answer, Figure] = [questions?.[stage], answerAt(stage), FIGURES[stage]];
  const name = (id: StageId) =>
    t(`guide.stages.${id === "entropy" && view.tree.criterion === "gini" ? "gini" : id}`);
  const go = (to: StageId, change = {}) => {
    update(table, { stage: to, ...change });
    scrollTo(0, 0);
  };
  const side = (
    <>
      <div class="guide-steps">
        <button type="button" data-action="back" disabled={!back} onClick={() => back && go(back)}>
          {t("guide.back")}
        </button>
        <button
          type="button"
          class={next && answer !== undefined ? "primary" : undefined}
          data-action={next ? "next" : "restart"}
          onClick={() => (next ? go(next) : go("data", { answers: [] }))}
        >
          {next ? t("guide.next", { stage: name(next) }) : t("guide.restart")}
        </button>
      </div>
      {question && (
        <div inert={!fresh}>
          <QuestionCard {...{ question, answer }} onAnswer={(choice) => setAnswer(table, question, choice)} />
        </div>
      )}
    </>
  );
  const tally = (
    <p class="aside" data-tally>
      {t("guide.tally", { done: done.length, stages: STAGES.length, right })}
    </p>
  );
  return (
    <Stage view={view} heading={tally} side={side}>
      <Stages
        stages={STAGES.map((id) => [id, name(id)] as const)}
        current={stage}
        done={done}
        onChoose={go}
      />
      {/* An earlier question may name a node that this tree lacks. Binning goes on through a refit. */}
      {question && (fresh || stage === "data") && (
        <Figure key={`${table} ${stage}`} {...{ view, question }} revealed={answer !== undefined} />
      )}
    </Stage>
  );
}
