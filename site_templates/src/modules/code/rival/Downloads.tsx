/** The real comparison, to run on the reader's own machine. */

import { download } from "../../../figures/download";
import { report } from "../../../state/alerts";
import { ask } from "../../../state/client";
import type { Experiment } from "../../../state/experiment";
import { language, t } from "../../../state/language";
import { learnerProgram } from "../programs";

const FILES = [
  { action: "script", name: "compare_trees.py", type: "text/x-python", notebook: false },
  { action: "notebook", name: "compare_trees.ipynb", type: "application/x-ipynb+json", notebook: true },
];

export function Downloads({ experiment }: { experiment: Experiment }) {
  const save = ({ name, type, notebook }: (typeof FILES)[number]) =>
    ask(experiment, "rival.download", { code: learnerProgram(), language: language.value, notebook }).then(
      (text) => download(name, new Blob([text], { type })),
      report,
    );
  return (
    <section class="rival-notes">
      <h2>{t("rival.take")}</h2>
      <p>{t("rival.take_about")}</p>
      <div class="group">
        {FILES.map((file) => (
          <button key={file.action} type="button" data-action={file.action} onClick={() => save(file)}>
            {t(`rival.${file.action}`)}
          </button>
        ))}
      </div>
    </section>
  );
}
