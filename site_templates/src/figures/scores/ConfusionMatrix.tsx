import "./scores.css";
import { count, t } from "../../state/language";
import { Swatch } from "../classes";
import type { Cell } from "./types";

interface Props {
  /** Their names for the reader, in class order. */
  classes: string[];
  matrix: number[][];
  /** If given, a cell that has rows can be pressed. */
  onCell?: (cell: Cell) => void;
  chosen?: Cell;
}

/** True classes down, answers across. A cell is shaded by its share of its true class. */
export function ConfusionMatrix({ classes, matrix, onCell, chosen }: Props) {
  return (
    <table class="confusion">
      <caption>{t("scores.matrix")}</caption>
      <thead>
        <tr>
          <th>{t("scores.corner")}</th>
          {classes.map((name, index) => (
            <th key={index} scope="col">
              <Swatch index={index} />
              {name}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {matrix.map((line, truth) => {
          const size = line.reduce((sum, each) => sum + each, 0) || 1;
          return (
            <tr key={truth}>
              <th scope="row">
                <Swatch index={truth} />
                {classes[truth]}
              </th>
              {line.map((rows, answer) => (
                <td
                  key={answer}
                  data-cell={`${truth} ${answer}`}
                  class={rows ? (truth === answer ? "right" : "wrong") : "aside"}
                  style={{ "--share": rows / size }}
                >
                  {onCell && rows ? (
                    <button
                      type="button"
                      aria-pressed={chosen?.truth === truth && chosen.answer === answer}
                      title={cellTitle(classes, { truth, answer }, rows)}
                      onClick={() => onCell({ truth, answer })}
                    >
                      {count(rows)}
                    </button>
                  ) : (
                    count(rows)
                  )}
                </td>
              ))}
            </tr>
          );
        })}
      </tbody>
    </table>
  );
}

export const cellTitle = (classes: string[], { truth, answer }: Cell, rows: number): string =>
  t("scores.cell", { rows, truth: classes[truth] ?? "", answer: classes[answer] ?? "" });
