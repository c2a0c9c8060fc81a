/** A table at a glance: its size, its classes, and each attribute's values or bins, coloured by class. */

import "./summary.css";
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { colourIn, inWords, total } from "../data/ClassBar";
import { type Profile, useLatest } from "../data/replies";
import { count, percent, t } from "../state/language";
import { namesOf } from "../state/names";
import type { View } from "../state/store";
import { classColour, inClassOrder, Swatch } from "./classes";
import { nodeOf } from "./tree/shape";

const SHOWN_AT_FIRST = 24;
const VALUES_NAMED = 5;

interface Props {
  view: View;
  /** What else to show on an attribute's line. */
  extra?: (attribute: string) => ComponentChildren;
}

export function TableSummary({ view, extra }: Props) {
  const [all, setAll] = useState(false);
  const { experiment, tree } = view;
  const names = namesOf(experiment);
  const counts = inClassOrder(tree.classes, nodeOf(tree, 0).counts);
  const shown = all ? tree.attributes : tree.attributes.slice(0, SHOWN_AT_FIRST);
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a region that scrolls must be reachable by keyboard
    <section class="table-summary" aria-label={t("summary.title")} tabIndex={0}>
      <p>
        {t("summary.size", {
          rows: tree.rows,
          attributes: tree.attributes.length,
          classes: tree.classes.length,
          target: names.column(tree.target),
        })}
      </p>
      <div class="distribution" aria-hidden="true">
        {counts.map((rows, index) => (
          <span key={index} style={{ flex: rows, background: classColour(index) }} />
        ))}
      </div>
      <p class="legend">
        {counts.map((rows, index) => (
          <span key={index}>
            <Swatch index={index} />
            {names.value(tree.target, tree.classes[index] ?? "")}
            <b>{count(rows)}</b> <span class="aside">{percent(rows / tree.rows)}</span>
          </span>
        ))}
      </p>
      <ul>
        {shown.map(({ name }) => (
          <Attribute key={name} view={view} name={name} extra={extra} />
        ))}
      </ul>
      {shown.length < tree.attributes.length && (
        <button type="button" class="link" onClick={() => setAll(true)}>
          {t("summary.all", { count: tree.attributes.length })}
        </button>
      )}
    </section>
  );
}

function Attribute({ view: { experiment, tree }, name, extra }: Props & { name: string }) {
  const [profile] = useLatest(experiment, "table.profile", { name });
  const names = namesOf(experiment);
  const classes = profile?.classes.map((each) => names.value(tree.target, each)) ?? [];
  const binned = !!profile?.bins.length;
  const spread = binned ? null : profile?.histogram;
  const parts = binned
    ? profile.bins.map((counts, bin) => ({ label: profile.bin_names[bin] ?? "", counts }))
    : (profile?.values ?? []).map((value) => ({
        label: names.value(name, value.name),
        counts: value.counts,
      }));
  const unnamed = parts.slice(VALUES_NAMED).length + (profile?.more_values ?? 0);
  const tallest = Math.max(1, ...(spread?.bars.map(total) ?? []));
  return (
    <li data-attribute={name} aria-busy={!profile}>
      <div class="name">
        <b>{names.column(name)}</b>
        <span class="aside">
          {profile && kindOf(profile)}
          {tree.gaps.includes(name) && ` · ${t("summary.gaps")}`}
        </span>
      </div>
      {spread ? (
        <div class="spread">
          <span>{spread.low}</span>
          <div>
            {spread.bars.map((counts, bar) => (
              <Stack key={bar} counts={counts} most={tallest} classes={classes} />
            ))}
          </div>
          <span>{spread.high}</span>
        </div>
      ) : (
        <div class="parts">
          {parts.slice(0, VALUES_NAMED).map(({ label, counts }) => (
            <div key={label}>
              <span>
                {label} <span class="aside">{count(total(counts))}</span>
              </span>
              <Stack
                counts={counts}
                most={Math.max(...parts.map((each) => total(each.counts)))}
                {...{ classes }}
              />
            </div>
          ))}
          {unnamed > 0 && <span class="aside">{t("figure.more", { count: unnamed })}</span>}
        </div>
      )}
      {extra && <div class="extra">{extra(name)}</div>}
    </li>
  );
}

function kindOf({ bins, histogram, values, more_values }: Profile): string {
  if (bins.length) return t("summary.binned", { count: bins.length });
  if (histogram) return t("summary.numeric");
  return t("summary.categorical", { count: values.filter(({ name }) => name).length + more_values });
}

function Stack({ counts, most, classes }: { counts: number[]; most: number; classes: string[] }) {
  return (
    <span class="stack" title={inWords(counts, classes)}>
      {counts.map(
        (rows, index) =>
          rows > 0 && (
            <span
              key={index}
              style={{ flexBasis: `${(100 * rows) / most}%`, background: colourIn(counts, index) }}
            />
          ),
      )}
    </span>
  );
}
