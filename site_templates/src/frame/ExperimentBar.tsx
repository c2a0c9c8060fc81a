import { boot } from "../boot";
import { dataPanelOpen } from "../data/panel";
import { IconButton } from "../figures/Icon";
import { openId } from "../keeping/autosave";
import { shelf } from "../keeping/shelf";
import { FileButton, WorkMenu, whenSaved } from "../keeping/WorkMenu";
import { language, pick, t } from "../state/language";
import { openDataset, openSaved } from "../state/opening";
import { preference } from "../state/preferences";
import { canRedo, canUndo, experiment, redo, undo, type View, view } from "../state/store";
import { useReply } from "../state/useReply";
import { AlgorithmChoice } from "./AlgorithmChoice";
import { OptionsMenu } from "./OptionsMenu";

const theme = preference("theme", ["system", "light", "dark"], "system");
theme.subscribe((value) => {
  document.documentElement.dataset.theme = value;
});

function switchTheme(): void {
  const opposite = matchMedia("(prefers-color-scheme: dark)").matches ? "light" : "dark";
  theme.value = theme.value === opposite ? "system" : opposite;
}

export function ExperimentBar() {
  const other = language.value === "zh" ? "en" : "zh";
  return (
    <header class="bar">
      <TableChoice />
      <FileButton label={t("frame.own_table")} name="table" />
      <button
        type="button"
        data-action="data"
        aria-expanded={dataPanelOpen.value}
        disabled={!experiment.value}
        onClick={() => (dataPanelOpen.value = !dataPanelOpen.value)}
      >
        {t("frame.data")}
        {view.value && <NoteCount view={view.value} />}
      </button>
      {experiment.value && <AlgorithmChoice options={experiment.value.setup.options} />}
      {experiment.value && <OptionsMenu experiment={experiment.value} />}
      <span class="group">
        <IconButton icon="undo" label={t("frame.undo")} disabled={!canUndo.value} onClick={undo} />
        <IconButton icon="redo" label={t("frame.redo")} disabled={!canRedo.value} onClick={redo} />
      </span>
      <span class="group end">
        <WorkMenu />
      </span>
      <span class="group look">
        <button type="button" class="quiet" lang={other} onClick={() => (language.value = other)}>
          {boot.labels[other]["frame.language"]}
        </button>
        <IconButton icon="theme" label={t("frame.theme")} onClick={switchTheme} />
      </span>
    </header>
  );
}

function NoteCount({ view }: { view: View }) {
  const notes = useReply(view.experiment, "table.notes", {})?.length;
  return notes ? (
    <span class="badge" title={t("frame.notes", { notes })}>
      {notes}
    </span>
  ) : null;
}

function TableChoice() {
  const choose = (select: HTMLSelectElement) => {
    const dataset = boot.datasets.find(({ id }) => id === select.value);
    const saved = shelf.value.find(({ id }) => id === select.value);
    const opening = dataset ? openDataset(dataset) : saved && openSaved(saved);
    void opening?.then(() => (select.value = openId.peek() ?? "")); // It may have been refused.
  };
  const source = experiment.value?.source;
  const isListed = [...boot.datasets, ...shelf.value].some(({ id }) => id === openId.value);
  return (
    <select
      name="dataset"
      aria-label={t("frame.dataset")}
      value={openId.value}
      onChange={(event) => choose(event.currentTarget)}
    >
      {boot.datasets.map(({ id, title, rows }) => (
        <option key={id} value={id}>
          {t("frame.dataset_entry", { title: pick(title), rows })}
        </option>
      ))}
      {source && !isListed && <option value={source.id}>{pick(source.title)}</option>}
      {shelf.value.length > 0 && (
        <optgroup label={t("keeping.title")}>
          {shelf.value.map((saved) => (
            <option key={saved.id} value={saved.id}>
              {`${pick(saved.title)} · ${whenSaved(saved)}`}
            </option>
          ))}
        </optgroup>
      )}
    </select>
  );
}
