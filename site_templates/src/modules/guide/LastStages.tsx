/** Stages 5 and 6: the tree to reason from, and then the rules or the sandbox. */

import { RulesFigure } from "../../figures/rules/RulesFigure";
import { Inference } from "../../figures/sandbox/Inference";
import { t } from "../../state/language";
import { AskedTree } from "./AskedTree";
import type { StageProps } from "./replies";

export function RulesStage({ view, question, revealed }: StageProps) {
  if (revealed) return <RulesFigure view={view} />;
  return <AskedTree view={view} words={t("guide.rules")} node={question.node} />;
}

export function PredictStage({ view, revealed }: StageProps) {
  if (revealed) return <Inference view={view} />;
  return <AskedTree view={view} words={t("guide.predict")} node={0} />;
}
