/** Where a first visit lands: the live tree, why its root won, and the way to begin. */

import "./home.css";
import { useState } from "preact/hooks";
import { boot } from "../../boot";
import { Legend } from "../../figures/classes";
import { algorithmName } from "../../figures/scoring";
import { TreeFigure } from "../../figures/tree/TreeFigure";
import { IdentifierNote } from "../../frame/IdentifierNote";
import { t } from "../../state/language";
import { namesOf } from "../../state/names";
import { select, selected, type View } from "../../state/store";
import { Contest } from "./Contest";

export function HomePage({ view }: { view: View }) {
  const { experiment, tree } = view;
  const [pressed, setPressed] = useState(false);
  const node = pressed ? selected.value : 0;
  const names = namesOf(experiment);
  const first = boot.modules.includes("guide") ? "guide" : boot.modules[0];
  const inspect = (id: number) => {
    setPressed(true);
    select(id);
  };
  return (
    <div class="home">
      <header>
        <h1>{t("frame.title")}</h1>
        <p>
          {t("home.sentence", {
            algorithm: algorithmName(tree.options),
            rows: tree.rows,
            target: names.column(tree.target),
          })}
        </p>
        <a class="button primary" href={`#/${first}`} data-action="begin">
          {t("home.begin", { module: t(`${first}.title`) })}
        </a>
      </header>
      <div class="home-tree">
        <IdentifierNote view={view} />
        <TreeFigure {...{ tree, names }} selected={node} onSelect={inspect}>
          <Legend tree={tree} names={names} />
        </TreeFigure>
      </div>
      <Contest key={`${experiment.source.id} ${node}`} view={view} node={node} />
    </div>
  );
}
