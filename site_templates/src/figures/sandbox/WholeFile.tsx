/** A file of new rows, answered by the tree and handed back. */

import { signal } from "@preact/signals";
import { useEffect, useState } from "preact/hooks";
import { Cancelled, call } from "../../engine/calls";
import { explain, report } from "../../state/alerts";
import { ask } from "../../state/client";
import { newId } from "../../state/digest";
import { language, pick, t } from "../../state/language";
import { namesOf } from "../../state/names";
import { MOST_BYTES } from "../../state/opening";
import type { View } from "../../state/store";
import { download } from "../download";
import { ConfusionMatrix } from "../scores/ConfusionMatrix";
import { Scores } from "../scores/Scores";
import type { Answered } from "./replies";

const chosen = signal<{ owner: string; key: string; name: string; bytes: Uint8Array } | null>(null);

export function WholeFile({ view }: { view: View }) {
  const { experiment, tree } = view;
  const names = namesOf(experiment);
  const file = chosen.value?.owner === experiment.id ? chosen.value : null;
  const [ended, setEnded] = useState<{ reply?: Answered; error?: unknown }>();
  useEffect(() => {
    setEnded(undefined);
    if (!file) return;
    const asking = new AbortController();
    const { signal } = asking;
    call({ method: "hold_new", args: { key: file.key } }, { attachment: file.bytes, signal })
      .then(() => ask(experiment, "sandbox.file", { key: file.key, language: language.value }, signal))
      .then(
        (reply) => setEnded({ reply }),
        (error) => signal.aborted || setEnded({ error }),
      );
    return () => asking.abort();
  }, [experiment, file, language.value]);
  const choose = async (input: HTMLInputElement) => {
    const given = input.files?.[0];
    if (!given) return;
    const bytes = new Uint8Array(await given.slice(0, MOST_BYTES).arrayBuffer());
    chosen.value = { owner: experiment.id, key: newId(), name: given.name, bytes };
    input.value = "";
  };
  const reply = file && ended?.reply;
  const save = ({ csv }: Answered) => {
    const stem = file?.name.replace(/\.[^.]*$/, "");
    download(`${stem}-predicted.csv`, new Blob([csv], { type: "text/csv" }));
  };
  const needed = tree.attributes.map(({ name }) => names.column(name)).join(t("figure.comma"));
  return (
    <div class="whole-file">
      <p class="whole-file-tools">
        <label class={reply ? "button" : "button primary"}>
          {t("sandbox.choose_file")}
          <input
            class="unseen"
            type="file"
            name="new-rows"
            onChange={({ currentTarget }) => choose(currentTarget).catch(report)}
          />
        </label>
        <span>{file?.name}</span>
        {reply && (
          <button type="button" class="primary" data-action="download" onClick={() => save(reply)}>
            {t("sandbox.download")}
          </button>
        )}
      </p>
      {file && !ended && <p class="aside">{t("sandbox.working")}</p>}
      {file && !!ended?.error && !(ended.error instanceof Cancelled) && (
        <p class="problem" role="alert">
          {t("frame.in_file", { file: file.name, message: explain(ended.error) })}
        </p>
      )}
      {reply ? (
        <Answers view={view} reply={reply} />
      ) : (
        <>
          <p>{t("sandbox.file_needs", { columns: needed })}</p>
          <p class="aside">{t("sandbox.file_gives", { target: names.column(tree.target) })}</p>
        </>
      )}
    </div>
  );
}

function Answers({ view, reply }: { view: View; reply: Answered }) {
  const names = namesOf(view.experiment);
  const classes = reply.classes.map((name) => names.value(view.tree.target, name));
  const columns = [...reply.preview.slice(-2), ...reply.preview.slice(0, -2)];
  const [, ...rows] = columns[0] ?? [];
  return (
    <>
      <p data-answered>{reply.sentences.map(pick).join(" ")}</p>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a region that scrolls must be reachable by keyboard */}
      <section class="rows-table" aria-label={t("figure.rows")} tabIndex={0}>
        <table>
          <thead>
            <tr>
              {columns.map(([name], index) => (
                <th key={index} class={index ? undefined : "lead"}>
                  {name}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {rows.map((_, row) => (
              <tr key={row}>
                {columns.map((cells, index) => (
                  <td key={index} class={index ? undefined : "lead"}>
                    {cells[row + 1]}
                  </td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
        {reply.rows > rows.length && (
          <p class="aside">{t("sandbox.more_rows", { rows: reply.rows - rows.length })}</p>
        )}
      </section>
      {reply.tree && reply.baseline && (
        <div class="evaluation-tables">
          <ConfusionMatrix classes={classes} matrix={reply.tree.matrix} />
          <Scores classes={classes} tree={reply.tree} baseline={reply.baseline} />
        </div>
      )}
    </>
  );
}
