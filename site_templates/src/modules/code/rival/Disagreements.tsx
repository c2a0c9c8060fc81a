/** The held-out rows on which the trees differ: each tree's answer, then the row itself. */

import { useState } from "preact/hooks";
import { cellsOf } from "../../../state/cells";
import { type Experiment, tableOf } from "../../../state/experiment";
import { t } from "../../../state/language";
import { namesOf } from "../../../state/names";
import type { Comparison, Titled } from "./replies";

const PAGE = 50;

interface Props {
  experiment: Experiment;
  reply: Comparison;
  entries: Titled[];
  places: number[];
}

export function Disagreements({ experiment, reply, entries, places }: Props) {
  const [most, setMost] = useState(PAGE);
  const names = namesOf(experiment);
  const table = tableOf(experiment).data;
  const { target, attributes } = reply.lab.tree;
  const columns = attributes.map(({ name }) => ({ name, cells: cellsOf(table, table.names.indexOf(name)) }));
  const heading = t("rival.disagreements", { rows: places.length });
  if (!places.length) return <h2 data-disagreements>{t("rival.no_disagreements")}</h2>;
  return (
    <div class="rival-rows" data-disagreements>
      <h2>{heading}</h2>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a region that scrolls must be reachable by keyboard */}
      <section class="rows-table" aria-label={heading} tabIndex={0}>
        <table>
          <thead>
            <tr>
              <th>{t("figure.row_number")}</th>
              <th>{t("rival.truth")}</th>
              {entries.map(({ id }) => (
                <th key={id}>{t(`rival.short.${id === "rival" && !reply.version ? "cart" : id}`)}</th>
              ))}
              {columns.map(({ name }) => (
                <th key={name}>{names.column(name)}</th>
              ))}
            </tr>
          </thead>
          <tbody>
            {places.slice(0, most).map((place) => {
              const [row, truth] = [reply.rows[place] ?? 0, reply.truth[place] ?? ""];
              return (
                <tr key={row} data-row={row}>
                  <td class="aside">{row + 1}</td>
                  <td>{names.value(target, truth)}</td>
                  {entries.map(({ id, answers }) => (
                    <td key={id} class={answers[place] === truth ? undefined : "problem"}>
                      {answers[place] === truth ? "✓ " : "✗ "}
                      {names.value(target, answers[place] ?? "")}
                    </td>
                  ))}
                  {columns.map(({ name, cells }) => (
                    <td key={name} class="aside">
                      {names.value(name, cells[row] ?? "")}
                    </td>
                  ))}
                </tr>
              );
            })}
          </tbody>
        </table>
        {places.length > most && (
          <button type="button" class="link" onClick={() => setMost(2 * most)}>
            {t("rival.more_rows", { rows: Math.min(most, places.length - most) })}
          </button>
        )}
      </section>
    </div>
  );
}
