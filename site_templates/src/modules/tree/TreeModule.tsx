/** The life of a tree, a tab for each stage. */

import { signal } from "@preact/signals";
import { Tabs } from "../../figures/Tabs";
import { t } from "../../state/language";
import type { View } from "../../state/store";
import { CompareTab } from "./evaluate/CompareTab";
import { EvaluateTab } from "./evaluate/EvaluateTab";
import { GrowTab } from "./GrowTab";
import { PruneTab } from "./prune/PruneTab";

const TABS = {
  grow: GrowTab,
  prune: PruneTab,
  evaluate: EvaluateTab,
  compare: CompareTab,
};

type Tab = keyof typeof TABS;

const tab = signal<Tab>("grow");

export function TreeModule({ view }: { view: View }) {
  const Current = TABS[tab.value];
  const tabs = (Object.keys(TABS) as Tab[]).map((id) => [id, t(`tree.tabs.${id}`)] as const);
  const choose = (id: Tab) => {
    tab.value = id;
    // Each tab draws its own heading, so the button that had the focus is replaced.
    requestAnimationFrame(() => document.querySelector<HTMLElement>(`[data-tab="${id}"]`)?.focus());
  };
  return <Current view={view} heading={<Tabs tabs={tabs} current={tab.value} onChoose={choose} />} />;
}
