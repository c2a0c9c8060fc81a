/** Stage 2: a bar for each class, as wide as its share and as tall as its surprise. Their mean is H(D). */

import { classColour, inClassOrder, Legend, Swatch } from "../../figures/classes";
import { Formula } from "../../figures/Formula";
import { impuritySymbol } from "../../figures/scoring";
import { nodeOf } from "../../figures/tree/shape";
import { bits, count, t } from "../../state/language";
import { namesOf } from "../../state/names";
import { useReply } from "../../state/useReply";
import type { StageProps } from "./replies";

/** The least share of the width that has room for words. */
const LEGIBLE = 0.12;

export function EntropyStage({ view: { experiment, tree }, revealed }: StageProps) {
  const root = useReply(experiment, "guide.root", {});
  if (!root) return null;
  const measure = tree.criterion === "gini" ? "gini" : "entropy";
  const counts = inClassOrder(tree.classes, nodeOf(tree, 0).counts);
  const tallest = Math.max(...root.bars.map(({ height }) => height)) || 1;
  const up = (height: number) => `${(100 * height) / tallest}%`;
  return (
    <>
      <p class="narration">{t(`guide.base.${measure}`)}</p>
      <figure class="guide-bars">
        {root.bars.map(({ label, share, height }) => {
          const name = namesOf(experiment).value(tree.target, tree.classes[label] ?? "");
          const part = `${count(counts[label] ?? 0)}/${count(tree.rows)}`;
          return (
            <div
              key={label}
              title={`${name}: p = ${part}, ${bits(height)}`}
              style={{ width: `${100 * share}%`, height: up(height), "--colour": classColour(label) }}
            >
              {share >= LEGIBLE && (
                <>
                  <b class="height">{bits(height)}</b>
                  <span class="foot">
                    <b>
                      <Swatch index={label} />
                      {name}
                    </b>
                    <span>{`p = ${part}`}</span>
                  </span>
                </>
              )}
            </div>
          );
        })}
        <p class="mean" style={{ height: up(revealed ? root.impurity : 0) }}>
          <b data-impurity>{`${impuritySymbol(tree)}(D) = ${revealed ? bits(root.impurity) : "?"}`}</b>
        </p>
      </figure>
      <div class="guide-working">
        {root.bars.some(({ share }) => share < LEGIBLE) && (
          <Legend tree={tree} names={namesOf(experiment)} counts={nodeOf(tree, 0).counts} />
        )}
        {revealed && (
          <>
            <Formula tex={root.formula} />
            <p class="aside">{t("guide.base.then")}</p>
          </>
        )}
      </div>
    </>
  );
}
