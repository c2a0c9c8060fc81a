import "./scores.css";
import { percent, t } from "../../state/language";
import { Swatch } from "../classes";
import type { Figures, Scored } from "./types";

const FIGURES = ["precision", "recall", "f1"] as const;

interface Props {
  /** Their names for the reader, in class order. */
  classes: string[];
  tree: Scored;
  /** The scores of always answering the majority class. */
  baseline: Scored;
}

/** Each figure of a tree, with the baseline's beside it. */
export function Scores({ classes, tree, baseline }: Props) {
  const cells = (own?: Figures, other?: Figures) =>
    FIGURES.map((figure) => <Pair key={figure} name={figure} own={own?.[figure]} other={other?.[figure]} />);
  return (
    <table class="scores">
      <caption data-score="accuracy">
        {t("scores.accuracy")} {percent(tree.accuracy)}{" "}
        <small>{t("scores.baseline", { accuracy: percent(baseline.accuracy) })}</small>
      </caption>
      <thead>
        <tr>
          <td />
          {FIGURES.map((figure) => (
            <th key={figure} scope="col">
              {t(`scores.${figure}`)}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {classes.map((name, index) => (
          <tr key={index} data-class={index}>
            <th scope="row">
              <Swatch index={index} />
              {name}
            </th>
            {cells(tree.by_class[index], baseline.by_class[index])}
          </tr>
        ))}
      </tbody>
      <tfoot>
        <tr>
          <th scope="row">{t("scores.macro")}</th>
          {cells(tree.macro, baseline.macro)}
        </tr>
      </tfoot>
    </table>
  );
}

function Pair({ name, own, other }: { name: string; own?: number | null; other?: number | null }) {
  const shown = (figure?: number | null) => (figure == null ? t("scores.undefined") : percent(figure));
  return (
    <td data-score={name}>
      <b class={own == null ? "aside" : undefined}>{shown(own)}</b> <small>({shown(other)})</small>
    </td>
  );
}
