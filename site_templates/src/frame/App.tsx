import "./frame.css";
import { useSignalEffect } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { DataPanel } from "../data/DataPanel";
import { dataPanelOpen } from "../data/panel";
import { MODULES } from "../modules";
import { HomePage } from "../modules/home/HomePage";
import { LessonPage } from "../modules/lesson/LessonPage";
import { language, t } from "../state/language";
import { HOME, route } from "../state/route";
import { experiment, problem, redo, shown, undo, view } from "../state/store";
import { Activity } from "./Activity";
import { AlertBar } from "./AlertBar";
import { DropZone } from "./DropZone";
import { ExperimentBar } from "./ExperimentBar";
import { Navigation } from "./Navigation";
import { NoTree } from "./NoTree";
import { isTyping } from "./typing";

export function App() {
  useSignalEffect(() => {
    document.documentElement.lang = language.value;
    document.title = `${t(`${route.value}.title`)} · ${t("frame.title")}`;
  });
  useSignalEffect(() => {
    if (route.value) dataPanelOpen.value = false;
  });
  useEffect(() => {
    addEventListener("keydown", undoByKey);
    return () => removeEventListener("keydown", undoByKey);
  }, []);
  const Module = route.value === HOME ? HomePage : MODULES[route.value];
  return (
    <div class="frame">
      <Navigation />
      <ExperimentBar />
      <main
        data-table={shown.value?.source.id}
        aria-busy={shown.value !== experiment.value}
        inert={dataPanelOpen.value}
      >
        {view.value && Module && <Module key={route.value} view={view.value} />}
        {problem.value && Module && <NoTree error={problem.value.error} />}
        {!Module && <LessonPage />}
      </main>
      {dataPanelOpen.value && <DataPanel />}
      <div class="notices">
        <AlertBar />
        <Activity />
      </div>
      <DropZone />
    </div>
  );
}

function undoByKey(event: KeyboardEvent): void {
  const typing = isTyping(event);
  const key = event.key.toLowerCase();
  if (typing || !(event.ctrlKey || event.metaKey) || (key !== "z" && key !== "y")) return;
  event.preventDefault();
  if (key === "y" || event.shiftKey) redo();
  else undo();
}
