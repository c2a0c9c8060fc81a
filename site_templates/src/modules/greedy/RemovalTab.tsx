/** Switching attributes off, with the trees before and after. */

import { TreePair } from "../../figures/tree/TreePair";
import { type Experiment, withColumn } from "../../state/experiment";
import { pick, t } from "../../state/language";
import { namesOf } from "../../state/names";
import { change, experiment, type View } from "../../state/store";
import { useLatest } from "./replies";

const attributesOf = ({ setup: { settings } }: Experiment) =>
  settings.columns.filter(({ name }) => name !== settings.target);

/** The attributes that the reader switched off, as against those that the table opens without. */
function switchedOff(current: Experiment): string[] {
  const opened = new Map(current.source.setup.settings.columns.map(({ name, use }) => [name, use]));
  return attributesOf(current)
    .filter(({ name, use, identifier }) => !use && (opened.get(name) ?? !identifier))
    .map(({ name }) => name);
}

function setUse(names: string[], use: boolean): void {
  change((current) => names.reduce((each, name) => withColumn(each, name, { use }), current));
}

export function RemovalTab({ view }: { view: View }) {
  const { latest, stale } = useLatest(view, "greedy.removal", { off: switchedOff(view.experiment) });
  if (!latest) return <p class="narration aside">{t("greedy.working")}</p>;
  const { before, differing, sentence } = latest.reply;
  const { tree } = latest.view;
  const first = tree.nodes[0]?.attribute;
  const sides = before
    ? [
        { id: "before", title: t("greedy.before"), tree: before, differing: differing[0] },
        { id: "after", title: t("greedy.after"), tree, differing: differing[1] },
      ]
    : [{ id: "before", title: t("greedy.before"), tree }];
  return (
    <div class="greedy-tab" inert={stale} aria-busy={stale}>
      <p class="narration" aria-live="polite" data-narration>
        {pick(sentence)}
      </p>
      <TreePair view={latest.view} sides={sides}>
        {!before && first && (
          <>
            <p class="aside">{t("greedy.invitation")}</p>
            <button type="button" class="primary" onClick={() => setUse([first], false)}>
              {t("greedy.switch_off", { name: namesOf(latest.view.experiment).column(first) })}
            </button>
          </>
        )}
      </TreePair>
    </div>
  );
}

/** A switch for each attribute. They change the one experiment, so every module follows. */
export function Switches({ view }: { view: View }) {
  const current = experiment.value ?? view.experiment;
  const [names, off] = [namesOf(current), switchedOff(current)];
  return (
    <section class="greedy-side">
      <h2>{t("greedy.in_use")}</h2>
      <div class="switches">
        {attributesOf(current).map(({ name, use }) => (
          <label key={name}>
            <input type="checkbox" data-switch={name} checked={use} onChange={() => setUse([name], !use)} />
            {names.column(name)}
          </label>
        ))}
      </div>
      <button type="button" disabled={!off.length} onClick={() => setUse(off, true)}>
        {t("greedy.restore")}
      </button>
    </section>
  );
}
