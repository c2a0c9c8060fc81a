import { boot } from "../boot";
import { IconButton } from "../figures/Icon";
import { language, pick, t } from "../state/language";
import { openDataset, openFile, openSource, ownSources } from "../state/opening";
import { preference } from "../state/preferences";
import { canRedo, canUndo, experiment, redo, undo, view } from "../state/store";
import { NotesMenu } from "./Notes";
import { OptionsMenu } from "./OptionsMenu";

const theme = preference("theme", ["system", "light", "dark"], "system");
theme.subscribe((value) => {
  document.documentElement.dataset.theme = value;
});

function switchTheme(): void {
  const system = matchMedia("(prefers-color-scheme: dark)").matches ? "dark" : "light";
  theme.value =
    theme.value !== "system" && theme.value !== system ? "system" : system === "dark" ? "light" : "dark";
}

export function ExperimentBar() {
  const other = language.value === "zh" ? "en" : "zh";
  return (
    <header class="bar">
      <TableChoice />
      <label class="button">
        {t("frame.own_table")}
        <input type="file" name="table" class="unseen" onChange={takeFile} />
      </label>
      {view.value && <NotesMenu view={view.value} />}
      {experiment.value && <OptionsMenu experiment={experiment.value} />}
      <span class="group">
        <IconButton icon="undo" label={t("frame.undo")} disabled={!canUndo.value} onClick={undo} />
        <IconButton icon="redo" label={t("frame.redo")} disabled={!canRedo.value} onClick={redo} />
      </span>
      <span class="group end">
        <button type="button" class="quiet" lang={other} onClick={() => (language.value = other)}>
          {boot.labels[other]["frame.language"]}
        </button>
        <IconButton icon="theme" label={t("frame.theme")} onClick={switchTheme} />
      </span>
    </header>
  );
}

function takeFile({ currentTarget: input }: { currentTarget: HTMLInputElement }): void {
  const file = input.files?.[0];
  if (file) void openFile(file);
  input.value = ""; // So that the same file, saved again, can be chosen again.
}

function TableChoice() {
  const choose = (id: string) => {
    const dataset = boot.datasets.find((each) => each.id === id);
    const own = ownSources.value.find((each) => each.id === id);
    if (dataset) void openDataset(dataset);
    else if (own) openSource(own);
  };
  const entries = [...boot.datasets, ...ownSources.value.map((own) => ({ ...own, rows: own.table.rows }))];
  return (
    <select
      name="dataset"
      aria-label={t("frame.dataset")}
      value={experiment.value?.source.id}
      onChange={(event) => choose(event.currentTarget.value)}
    >
      {entries.map(({ id, title, rows }) => (
        <option key={id} value={id}>
          {t("frame.dataset_entry", { title: pick(title), rows })}
        </option>
      ))}
    </select>
  );
}
