/** Partitioning the plane: the tree of two columns beside the regions that it cuts. */

import "./module.css";
import { signal } from "@preact/signals";
import { useRef, useState } from "preact/hooks";
import type { PlaneArgs } from "../../figures/plane/partition";
import { Tabs } from "../../figures/Tabs";
import { Stage } from "../../frame/Stage";
import { t } from "../../state/language";
import type { View } from "../../state/store";
import { useReply } from "../../state/useReply";
import { type Shown, type Tab, Workspace } from "./Workspace";

const TABS: Tab[] = ["cuts", "points", "overfitting"];

/** The columns and depth that the reader chose for an experiment. They outlast a visit to another module. */
const chosen = signal<{ id: string; args: PlaneArgs } | null>(null);

export function PlaneModule({ view }: { view: View }) {
  const [tab, setTab] = useState<Tab>("cuts");
  const [seed, setSeed] = useState(1);
  const { id } = view.experiment;
  const own = chosen.value?.id === id ? chosen.value.args : {};
  const args = tab === "overfitting" ? { ...own, holdout: seed } : own;
  const reply = useReply(view.experiment, "plane.partition", args);
  // The last plane stays on screen until the next one comes.
  const last = useRef<Shown>(null);
  if (reply) last.current = { experiment: view.experiment, args, plane: reply };
  const choose = (more: PlaneArgs) => {
    chosen.value = { id, args: { ...own, ...more } };
  };
  const heading = (
    <Tabs
      tabs={TABS.map((each): [Tab, string] => [each, t(`plane.tabs.${each}`)])}
      current={tab}
      onChoose={setTab}
    />
  );
  if (!last.current)
    return (
      <Stage {...{ view, heading }}>
        <div class="plane-module" aria-busy />
      </Stage>
    );
  return (
    <Workspace
      {...{ view, heading, tab, choose, ...last.current }}
      depth={own.depth}
      waiting={!reply}
      reshuffle={() => setSeed(seed + 1)}
    />
  );
}
