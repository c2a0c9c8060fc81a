import "./work.css";
import { useState } from "preact/hooks";
import { IconButton } from "../figures/Icon";
import { Menu } from "../figures/Menu";
import { report } from "../state/alerts";
import { language, pick, t } from "../state/language";
import { openFile, openSaved } from "../state/opening";
import { route } from "../state/route";
import { experiment, selectedPath } from "../state/store";
import { openId } from "./autosave";
import type { SavedExperiment } from "./format";
import { hashFor } from "./link";
import { discard, shelf, storageProblem } from "./shelf";
import { saveWorkFile } from "./workFile";

const WHEN = { month: "short", day: "numeric", hour: "2-digit", minute: "2-digit" } as const;

export const whenSaved = ({ time }: SavedExperiment): string =>
  new Date(time).toLocaleString(language.value, WHEN);

/** The list of saved experiments, and the ways to take work elsewhere. */
export function WorkMenu() {
  const problem = storageProblem.value;
  return (
    <Menu
      name="work"
      label={t(problem ? "keeping.not_saved" : "keeping.title")}
      badge={problem ? "!" : undefined}
    >
      <p class={problem ? "problem" : "aside"}>{t(`keeping.${problem ?? "kept_here"}`)}</p>
      {shelf.value.length > 0 && (
        <ul class="shelf">
          {shelf.value.map((saved) => (
            <Entry key={saved.id} saved={saved} />
          ))}
        </ul>
      )}
      <div class="work-actions">
        <button type="button" onClick={() => saveWorkFile().catch(report)}>
          {t("keeping.save_file")}
        </button>
        <FileButton label={t("keeping.open_file")} name="work" accept=".json" />
        {experiment.value?.source.dataset && <LinkButton key={experiment.value} />}
      </div>
    </Menu>
  );
}

export function FileButton({ label, name, accept }: { label: string; name: string; accept?: string }) {
  const take = ({ currentTarget: input }: { currentTarget: HTMLInputElement }) => {
    const file = input.files?.[0];
    if (file) void openFile(file);
    input.value = ""; // So that the same file, saved again, can be chosen again.
  };
  return (
    <label class="button">
      {label}
      <input type="file" name={name} accept={accept} class="unseen" onChange={take} />
    </label>
  );
}

function Entry({ saved }: { saved: SavedExperiment }) {
  const title = pick(saved.title);
  const isOpen = saved.id === openId.value;
  const remove = () => confirm(t("keeping.confirm_delete", { title })) && discard(saved).catch(report);
  return (
    <li aria-current={isOpen}>
      <button type="button" class="link" onClick={() => isOpen || openSaved(saved)}>
        {title}
      </button>
      <span class="aside">{t("keeping.entry", { rows: saved.rows, time: whenSaved(saved) })}</span>
      <IconButton icon="close" label={t("keeping.delete", { title })} disabled={isOpen} onClick={remove} />
    </li>
  );
}

/** Shows the link as well as copying it, since a browser may refuse the clipboard. */
function LinkButton() {
  const [link, setLink] = useState<string>();
  const share = async () => {
    const current = experiment.peek();
    if (!current) return;
    const { href } = new URL(await hashFor(current, selectedPath.peek(), route.peek()), location.href);
    setLink(href);
    await navigator.clipboard?.writeText(href).catch(() => {});
  };
  return (
    <>
      <button type="button" onClick={share}>
        {t("keeping.copy_link")}
      </button>
      {link && (
        <input
          type="text"
          readOnly
          aria-label={t("keeping.link")}
          value={link}
          onFocus={(event) => event.currentTarget.select()}
        />
      )}
    </>
  );
}
