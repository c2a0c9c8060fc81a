/** The tree that the program made, whole or as far as it had grown at a step. */

import { useMemo, useState } from "preact/hooks";
import { Legend } from "../../../figures/classes";
import { TreeFigure } from "../../../figures/tree/TreeFigure";
import { pick, t } from "../../../state/language";
import type { Names } from "../../../state/names";
import { nodeAt, type Outcome, progressAt } from "./recording";

interface Props {
  outcome?: Outcome;
  names: Names;
  /** The step in view, unless the program has ended. */
  at?: number;
}

export function Grown({ outcome, names, at }: Props) {
  const [picked, setPicked] = useState<{ outcome: Outcome; node: number }>();
  const flagged = useMemo(() => new Set(outcome?.flagged), [outcome]);
  const recording = outcome?.recording;
  const growing = recording && at !== undefined;
  const progress = useMemo(() => (growing ? progressAt(recording, at) : undefined), [recording, at]);
  if (!outcome?.tree || progress?.(0) === "unborn") {
    const why = outcome?.tree ? t("code.no_root") : outcome && !outcome.failure && pick(outcome.remark);
    return (
      <div class="code-tree empty">
        <p data-remark>{why || t(outcome ? "code.failed" : "code.invitation")}</p>
      </div>
    );
  }
  const { tree, remark } = outcome;
  const own = picked?.outcome === outcome ? picked.node : null;
  return (
    <div class="code-tree">
      <TreeFigure
        {...{ tree, names, progress }}
        flagged={growing ? undefined : flagged}
        selected={growing ? nodeAt(recording, at) : own}
        onSelect={(node) => setPicked({ outcome, node })}
      >
        <Legend tree={tree} names={names} />
      </TreeFigure>
      {!growing && <p data-remark>{pick(remark)}</p>}
    </div>
  );
}
