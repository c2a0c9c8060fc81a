/** Growing the tree: the recursion played step by step, with the working at every node. */

import "./module.css";
import { useCallback, useState } from "preact/hooks";
import type { Growth } from "../../engine/protocol";
import { Legend } from "../../figures/classes";
import { Player } from "../../figures/Player";
import { SavePicture } from "../../figures/tree/SavePicture";
import { TreeFigure } from "../../figures/tree/TreeFigure";
import { Stage } from "../../frame/Stage";
import { pick, t } from "../../state/language";
import { namesOf } from "../../state/names";
import { select, selected } from "../../state/store";
import { useReply } from "../../state/useReply";
import { Comparison } from "./Comparison";
import { STEP_MS, useGrowthStep } from "./growth";
import { Inspector } from "./Inspector";
import { Pseudocode } from "./Pseudocode";
import type { TabProps } from "./tab";

export function GrowTab({ view, heading }: TabProps) {
  const { experiment, tree } = view;
  const last = tree.steps.length - 1;
  // A position belongs to one tree; any other tree is shown fully grown.
  const [position, setPosition] = useState<{ tree: Growth; step: number } | null>(null);
  const [playing, setPlaying] = useState(false);
  const step = position?.tree === tree ? position.step : last;
  const { node: stepNode, line, progress } = useGrowthStep(tree, step);
  const detail = useReply(experiment, "tree.node", line === "done" ? null : { node: stepNode });
  const sentence = line === "done" ? tree.conclusion : detail?.sentences[line];
  const names = namesOf(experiment);

  const goTo = (next: number) => {
    setPosition({ tree, step: next });
    select(tree.steps[next]?.[0] ?? 0);
  };
  const inspect = useCallback((node: number) => {
    setPlaying(false);
    select(node);
  }, []);
  const following = line !== "done" && selected.value === stepNode;
  return (
    <Stage
      part={0}
      view={view}
      heading={heading}
      side={
        <>
          <Pseudocode tree={tree} line={line} />
          <Inspector view={view} node={selected.value} upTo={following ? line : "done"} />
        </>
      }
    >
      {line === "done" && tree.unforced ? (
        <Comparison tree={tree} own={tree.unforced} />
      ) : (
        <p class="narration" aria-live={playing ? "off" : "polite"} data-narration>
          {sentence && pick(sentence)}
          {line === "done" && <span class="aside hint">{t("tree.hint")}</span>}
        </p>
      )}
      <TreeFigure
        {...{ tree, names, progress }}
        selected={selected.value}
        onSelect={inspect}
        tools={(drawn) => <SavePicture experiment={experiment} drawn={drawn} />}
      >
        <Legend tree={tree} names={names} />
      </TreeFigure>
      <Player
        step={step}
        steps={tree.steps.length}
        onStep={goTo}
        playing={playing}
        onPlaying={setPlaying}
        milliseconds={sentence ? STEP_MS : null}
        invitation={t("tree.watch")}
      />
    </Stage>
  );
}
