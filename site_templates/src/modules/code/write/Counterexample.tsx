/** The smallest table on which the learner's function fails, with what was expected and what came. */

import { pick, t } from "../../../state/language";
import type { Example } from "./replies";

export function Counterexample({ example }: { example: Example }) {
  const { columns, rows, call, expected, received, error, remark } = example;
  return (
    <div class="counterexample">
      <table>
        <caption>{t("write.smallest")}</caption>
        <thead>
          <tr>
            {columns.map((name) => (
              <th key={name}>{name}</th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map((row) => (
            <tr>
              {row.map((cell) => (
                <td>{cell}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
      <div>
        <dl>
          <dt>{t("write.call")}</dt>
          <dd>{[call, ...example.arguments].join("\n")}</dd>
          <dt>{t("write.expected")}</dt>
          <dd data-expected>{expected.join(t("write.or"))}</dd>
          <dt>{t("write.received")}</dt>
          <dd data-received class="problem">
            {error?.traceback ?? received}
          </dd>
        </dl>
        {[remark, error?.hint].map((text) => text && <p>{pick(text)}</p>)}
      </div>
    </div>
  );
}
