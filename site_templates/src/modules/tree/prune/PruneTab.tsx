/** Pruning, played decision by decision on the tree as it grew. */

import "./prune.css";
import { useMemo, useRef, useState } from "preact/hooks";
import { Legend } from "../../../figures/classes";
import { Player } from "../../../figures/Player";
import { SummaryTable } from "../../../figures/tree/SummaryTable";
import { TreeFigure } from "../../../figures/tree/TreeFigure";
import { Stage } from "../../../frame/Stage";
import { percent, pick, t } from "../../../state/language";
import { namesOf } from "../../../state/names";
import type { View } from "../../../state/store";
import { useReply } from "../../../state/useReply";
import type { TabProps } from "../tab";
import { AlphaPath } from "./AlphaPath";
import { Arithmetic } from "./Arithmetic";
import { frameAt, type Step, stepsOf } from "./frames";
import { Methods } from "./Methods";
import type { Overview } from "./replies";
import { ValidationPicker } from "./ValidationPicker";

const WEIGHING_MS = 4200;
const CHANGE_MS = 1800;

export function PruneTab({ view, heading }: TabProps) {
  // The last experiment stays on screen until the next one's reply has come, so that controls keep their place.
  const shown = useRef<{ view: View; overview: Overview } | null>(null);
  const overview = useReply(view.experiment, "pruning.overview", {});
  if (overview) shown.current = { view, overview };
  if (shown.current) return <Playback {...shown.current} heading={heading} stale={!overview} />;
  return (
    <Stage part={1} view={view} heading={heading}>
      <p class="narration" aria-busy="true" />
    </Stage>
  );
}

function Playback({ view, heading, overview, stale }: TabProps & { overview: Overview; stale: boolean }) {
  const { decisions, path, validation } = overview;
  const grown = overview.grown ?? view.tree;
  const steps = useMemo(() => stepsOf(decisions), [decisions]);
  // A position belongs to one pruning; any other is shown from its start.
  const [position, setPosition] = useState<{ overview: Overview; at: number; node?: number } | null>(null);
  const [playing, setPlaying] = useState(false);
  const { at, node } = position?.overview === overview ? position : { at: 0, node: undefined };
  const step = steps[at] as Step;
  const { index, made } = step;
  const frame = useMemo(() => frameAt(grown, decisions, step), [grown, step]);
  const thin = useMemo(() => new Set(overview.thin), [overview]);
  const working = useReply(view.experiment, "pruning.decision", index === null || stale ? null : { index });
  const sentence = index === null ? overview.report : index === made ? working?.verdict : working?.outcome;
  const names = namesOf(view.experiment);

  /** Goes to the next decision about a node, or else to the first, if there is one. */
  const inspect = (id: number) => {
    const about = ({ index, made }: Step) => index === made && decisions[made]?.node === id;
    const next = steps.findIndex((each, place) => place >= at && about(each));
    const found = next < 0 ? steps.findIndex(about) : next;
    setPlaying(false);
    setPosition(found < 0 ? { overview, at, node: id } : { overview, at: found });
  };
  return (
    <Stage
      part={1}
      view={view}
      heading={heading}
      side={
        <>
          {index !== null && <Arithmetic working={working} />}
          <Methods alpha={overview.alpha} />
          {path && <AlphaPath path={path} alpha={view.experiment.setup.options.alpha} />}
          {validation && <ValidationPicker view={view} {...validation} />}
        </>
      }
    >
      <div class="pruning-story" aria-busy={stale || !sentence}>
        <p class="narration" aria-live={playing ? "off" : "polite"} data-narration>
          {sentence && pick(sentence)}
          {at === 0 && frame.going.size > 0 && <span class="aside hint">{t("pruning.faded")}</span>}
        </p>
        {index === null && overview.grown && (
          <SummaryTable
            trees={[
              { id: "grown", title: t("pruning.before"), summary: grown.summary },
              { id: "pruned", title: t("pruning.after"), summary: view.tree.summary },
            ]}
            more={
              validation
                ? [{ title: t("pruning.validation_accuracy"), cells: validation.accuracy.map(percent) }]
                : []
            }
          />
        )}
      </div>
      <TreeFigure
        tree={frame.tree}
        grown={grown}
        names={names}
        going={frame.going}
        flagged={overview.grown ? frame.rising : thin}
        selected={node ?? (index === null ? null : (decisions[index]?.node ?? null))}
        onSelect={inspect}
      >
        <Legend tree={grown} names={names} />
      </TreeFigure>
      {decisions.length > 0 && (
        <Player
          step={at}
          steps={steps.length}
          onStep={(next) => setPosition({ overview, at: next })}
          playing={playing}
          onPlaying={setPlaying}
          milliseconds={sentence ? (index === made ? WEIGHING_MS : CHANGE_MS) : null}
          invitation={t("pruning.watch")}
        />
      )}
    </Stage>
  );
}
