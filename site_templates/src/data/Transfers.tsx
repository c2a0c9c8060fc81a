/** Ways for a table to come in and go out. */

import { useRef } from "preact/hooks";
import { download } from "../figures/download";
import { Menu } from "../figures/Menu";
import { report } from "../state/alerts";
import { ask } from "../state/client";
import { language, pick, t } from "../state/language";
import { openBlank, openText } from "../state/opening";
import { experiment } from "../state/store";

async function exportCsv(): Promise<void> {
  const current = experiment.peek();
  if (!current) return;
  const text = await ask(current, "table.csv", { language: language.peek() });
  const name = pick(current.source.title).replace(/\.(csv|tsv|txt|md|xlsx|arff)$/i, "");
  download(`${name}.csv`, new Blob([text], { type: "text/csv;charset=utf-8" }));
}

export function Transfers() {
  const box = useRef<HTMLTextAreaElement>(null);
  const openPasted = async () => {
    const before = experiment.peek()?.id;
    await openText(box.current?.value ?? "");
    if (experiment.peek()?.id !== before) box.current?.closest("details")?.removeAttribute("open");
  };
  return (
    <div class="transfers end">
      <Menu name="paste" label={t("data.paste")}>
        <label for="pasted-table">{t("data.paste_help")}</label>
        <textarea id="pasted-table" name="pasted" ref={box} rows={9} wrap="off" spellcheck={false} />
        <button type="button" class="primary" data-action="open_pasted" onClick={openPasted}>
          {t("data.open_pasted")}
        </button>
      </Menu>
      <button type="button" data-action="blank" onClick={() => openBlank()}>
        {t("data.blank")}
      </button>
      <button type="button" data-action="export" onClick={() => exportCsv().catch(report)}>
        {t("data.export")}
      </button>
    </div>
  );
}
