/** The choice at each node from the root down to the selected one. */

import { useMemo, useState } from "preact/hooks";
import { NodePicker } from "../../figures/tree/NodePicker";
import { language, pick, t } from "../../state/language";
import { select, selected, type View } from "../../state/store";
import { chartOf } from "./chart";
import { useLatest } from "./replies";
import { Scene } from "./Scene";
import { ScoreTable } from "./ScoreTable";
import { HOME } from "./useOrbit";

export function PathTab({ view }: { view: View }) {
  const { latest, stale } = useLatest(view, "greedy.path", { node: selected.value });
  const [orbit, setOrbit] = useState(HOME);
  const [mode, setMode] = useState<"3d" | "2d" | "no_webgl">("3d");
  const chart = useMemo(
    () => latest && chartOf(latest.view, latest.reply),
    [latest?.view, latest?.reply, language.value],
  );
  if (!latest || !chart) return <p class="narration aside">{t("greedy.working")}</p>;
  const next = chart.rows.find(({ ahead }) => ahead);
  const [shown, all] = [chart.attributes.length, latest.view.tree.attributes.length];
  return (
    <div class="greedy-tab" inert={latest.view !== view} aria-busy={stale}>
      <p class="narration" aria-live="polite" data-narration>
        {pick(latest.reply.sentence)}
      </p>
      <NodePicker view={view} />
      <div class="scene-room">
        {mode === "3d" && (
          <Scene {...{ chart, orbit }} onOrbit={setOrbit} onFailure={() => setMode("no_webgl")} />
        )}
        <ScoreTable chart={chart} unseen={mode === "3d"} />
      </div>
      <p class="scene-key">
        <span>{t(mode === "3d" ? "greedy.height" : "greedy.length", { score: chart.score })}</span>
        <span class="key winner">{t("greedy.winner")}</span>
        {next && <span class="key ghost">{t("greedy.ahead")}</span>}
        {mode === "3d" && chart.rows.some(({ cells }) => cells.includes("used")) && (
          <span>{t("greedy.hole")}</span>
        )}
        {shown < all && <span>{t("greedy.some", { shown, all })}</span>}
      </p>
      <div class="scene-tools">
        <button
          type="button"
          class="primary"
          data-action="step"
          onClick={() => select(next?.node ?? 0)}
          disabled={!next && !selected.value}
        >
          {t(next || !selected.value ? "greedy.step_down" : "greedy.to_root")}
        </button>
        <span class="aside">{mode !== "2d" && t(mode === "3d" ? "greedy.orbit" : "greedy.no_webgl")}</span>
        <span class="group end">
          {mode === "3d" && (
            <button type="button" class="quiet" onClick={() => setOrbit(HOME)}>
              {t("greedy.reset")}
            </button>
          )}
          {mode !== "no_webgl" && (
            <button type="button" class="quiet" onClick={() => setMode(mode === "3d" ? "2d" : "3d")}>
              {t(mode === "3d" ? "greedy.to_2d" : "greedy.to_3d")}
            </button>
          )}
        </span>
      </div>
    </div>
  );
}
