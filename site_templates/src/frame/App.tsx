import "./frame.css";
import { useSignalEffect } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { MODULES } from "../modules";
import { language, t } from "../state/language";
import { route } from "../state/route";
import { experiment, redo, undo, view } from "../state/store";
import { Activity } from "./Activity";
import { AlertBar } from "./AlertBar";
import { DropZone } from "./DropZone";
import { ExperimentBar } from "./ExperimentBar";
import { Navigation } from "./Navigation";

export function App() {
  useSignalEffect(() => {
    document.documentElement.lang = language.value;
    document.title = `${t(`${route.value}.title`)} · ${t("frame.title")}`;
  });
  useEffect(() => {
    addEventListener("keydown", undoByKey);
    return () => removeEventListener("keydown", undoByKey);
  }, []);
  const Module = MODULES[route.value];
  const shown = view.value;
  return (
    <div class="frame">
      <Navigation />
      <ExperimentBar />
      <main data-table={shown?.experiment.source.id} aria-busy={shown?.experiment !== experiment.value}>
        {shown && Module && <Module view={shown} />}
      </main>
      <div class="notices">
        <AlertBar />
        <Activity />
      </div>
      <DropZone />
    </div>
  );
}

function undoByKey(event: KeyboardEvent): void {
  const typing = (event.target as Element).closest("textarea, input[type=text], [contenteditable]");
  const key = event.key.toLowerCase();
  if (typing || !(event.ctrlKey || event.metaKey) || (key !== "z" && key !== "y")) return;
  event.preventDefault();
  if (key === "y" || event.shiftKey) redo();
  else undo();
}
