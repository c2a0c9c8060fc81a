/** Greedy split in 3D: the choice at each node, what happens without an attribute, and what greed costs. */

import "./module.css";
import "./scene.css";
import { signal } from "@preact/signals";
import { Tabs } from "../../figures/Tabs";
import { Stage } from "../../frame/Stage";
import { t } from "../../state/language";
import type { View } from "../../state/store";
import { PathTab } from "./PathTab";
import { RemovalTab, Switches } from "./RemovalTab";
import { SearchNotes, SmallestTab } from "./SmallestTab";

const TABS = {
  path: { Figure: PathTab, Side: null },
  removal: { Figure: RemovalTab, Side: Switches },
  smallest: { Figure: SmallestTab, Side: SearchNotes },
};

type Tab = keyof typeof TABS;

const tab = signal<Tab>("path");

export function GreedyModule({ view }: { view: View }) {
  const { Figure, Side } = TABS[tab.value];
  const tabs = (Object.keys(TABS) as Tab[]).map((id) => [id, t(`greedy.tabs.${id}`)] as const);
  return (
    <Stage
      part={Object.keys(TABS).indexOf(tab.value)}
      view={view}
      heading={<Tabs tabs={tabs} current={tab.value} onChoose={(id) => (tab.value = id)} />}
      side={Side && <Side view={view} />}
    >
      <Figure key={view.experiment.source.id} view={view} />
    </Stage>
  );
}
