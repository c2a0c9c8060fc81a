/** The code engine: ID3 in real Python, to read, to write and to compare. */

import "./code.css";
import { signal, useSignalEffect } from "@preact/signals";
import { useEffect, useErrorBoundary } from "preact/hooks";
import { detailOf } from "../../engine/errors";
import { coolDown, warmUp } from "../../engine/learner";
import { Tabs } from "../../figures/Tabs";
import { report } from "../../state/alerts";
import { t } from "../../state/language";
import type { View } from "../../state/store";
import { loadPrograms, programs } from "./programs";
import { ReadTab } from "./read/ReadTab";
import { RivalTab } from "./rival/RivalTab";
import { clearOutput, ending, running } from "./runner";
import { WriteTab } from "./write/WriteTab";

const TABS = {
  read: ReadTab,
  write: WriteTab,
  rival: RivalTab,
};

type Tab = keyof typeof TABS;

const tab = signal<Tab>("read");
/** Counts the results that could not be drawn. Each starts the tab afresh, with the code as it was. */
const undrawable = signal(0);

export function CodeModule({ view }: { view: View }) {
  useEffect(() => {
    loadPrograms().catch(report);
    return () => {
      clearOutput();
      queueMicrotask(coolDown);
    };
  }, []);
  useSignalEffect(() => {
    if (!running.value) warmUp();
  });
  useErrorBoundary((error) => {
    if (ending.peek()?.kind === "crashed") return;
    ending.value = { kind: "crashed", detail: detailOf(error) };
    undrawable.value++;
  });
  const Current = TABS[tab.value];
  const tabs = (Object.keys(TABS) as Tab[]).map((id) => [id, t(`code.tabs.${id}`)] as const);
  const choose = (id: Tab) => {
    if (id !== tab.peek()) clearOutput();
    tab.value = id;
    requestAnimationFrame(() => document.querySelector<HTMLElement>(`[data-tab="${id}"]`)?.focus());
  };
  const heading = <Tabs tabs={tabs} current={tab.value} onChoose={choose} />;
  return programs.value && <Current key={undrawable.value} view={view} heading={heading} />;
}
