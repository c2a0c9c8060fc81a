/** Stages 5 and 6: the tree to reason from, and then the rules or the sandbox. */

import { useEffect } from "preact/hooks";
import { RulesFigure } from "../../figures/rules/RulesFigure";
import { Inference } from "../../figures/sandbox/Inference";
import { keepSample } from "../../figures/sandbox/Sandbox";
import { t } from "../../state/language";
import { useReply } from "../../state/useReply";
import { AskedTree } from "./AskedTree";
import type { StageProps } from "./replies";

export function RulesStage({ view, question, revealed }: StageProps) {
  if (revealed) return <RulesFigure view={view} />;
  return <AskedTree view={view} words={t("guide.rules")} node={question.node} />;
}

export function PredictStage({ view, revealed }: StageProps) {
  const cells = useReply(view.experiment, "guide.sample", {});
  const start = cells && new Map(cells);
  // Each answer is followed by the question's own sample, whatever was typed over it before.
  useEffect(() => {
    if (start && !revealed) keepSample(view, start);
  }, [cells, revealed]);
  if (revealed && start) return <Inference {...{ view, start }} />;
  return <AskedTree view={view} words={t("guide.predict")} node={0} />;
}
