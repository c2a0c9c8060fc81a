/** Groups of rows, each with its mix of classes. */

import { total } from "../../figures/chain/chain";
import { classColour, Swatch } from "../../figures/classes";
import { count, percent, pick, t } from "../../state/language";
import type { Group } from "./replies";

export function Mix({ counts }: { counts: number[] }) {
  return (
    <span class="case-mix">
      {counts.map((rows, index) => (
        <span key={index} style={{ flexGrow: rows / total(counts), background: classColour(index) }} />
      ))}
    </span>
  );
}

interface Props {
  title: string;
  /** What the bars count. */
  bars: string;
  groups: Group[];
  classes: string[];
  /** The class whose share is written out; without one, each group's commonest. */
  rare: number | null;
}

export function Groups({ title, bars, groups, classes, rare }: Props) {
  const answered = groups.some(({ answer }) => answer !== undefined);
  return (
    <table class="case-groups">
      <thead>
        <tr>
          <th>{title}</th>
          <th>{t("cases.rows")}</th>
          <th>{bars}</th>
          <th>{rare !== null && classes[rare]}</th>
          {answered && <th>{t("cases.answer")}</th>}
        </tr>
      </thead>
      <tbody>
        {groups.map(({ name, counts, answer }, index) => {
          const told = rare ?? counts.indexOf(Math.max(...counts));
          return (
            <tr key={index}>
              <th scope="row">{pick(name)}</th>
              <td>{count(total(counts))}</td>
              <td class="mix">
                <Mix counts={counts} />
              </td>
              <td class="share" title={classes[told]}>
                <Swatch index={told} />
                {percent((counts[told] ?? 0) / total(counts))}
              </td>
              {answer !== undefined && <td class="answer">{classes[answer]}</td>}
            </tr>
          );
        })}
      </tbody>
    </table>
  );
}
