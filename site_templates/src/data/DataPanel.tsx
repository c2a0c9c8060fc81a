/** The table itself, in the module's place: to look at, to edit, and to say how it is read. */

import "./panel.css";
import "./profile.css";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { IconButton } from "../figures/Icon";
import { type Experiment, tableOf } from "../state/experiment";
import { t } from "../state/language";
import { experiment as current } from "../state/store";
import { ColumnCard } from "./ColumnCard";
import { Grid } from "./Grid";
import { GridTools } from "./GridTools";
import { NumericOffer } from "./NumericOffer";
import { dataPanelOpen } from "./panel";
import { useLatest } from "./replies";
import { inside, only } from "./selection";
import { TableCard } from "./TableCard";
import { Transfers } from "./Transfers";
import { TreeLine } from "./TreeLine";
import { isComposing } from "./typing";

function close(): void {
  dataPanelOpen.value = false;
}

/** An open menu takes the Escape for itself. */
function closeByKey(event: KeyboardEvent): void {
  if (event.key === "Escape" && !isComposing(event) && !document.querySelector(".menu[open]")) close();
}

export function DataPanel() {
  useLayoutEffect(() => {
    document.addEventListener("keydown", closeByKey);
    return () => {
      document.removeEventListener("keydown", closeByKey);
      document.querySelector<HTMLElement>("[data-action=data]")?.focus();
    };
  }, []);
  const experiment = current.value;
  return (
    <section class="data-panel" role="dialog" aria-labelledby="data-title">
      <header>
        <h1 id="data-title">{t("data.title")}</h1>
        {experiment && <TreeLine experiment={experiment} />}
        <Transfers />
        <IconButton icon="close" label={t("data.close")} onClick={close} />
      </header>
      {experiment && <Workspace key={experiment.id} experiment={experiment} />}
    </section>
  );
}

function Workspace({ experiment }: { experiment: Experiment }) {
  const side = useRef<HTMLDivElement>(null);
  const [wanted, select] = useState(only({ row: 0, column: 0 }));
  const [classes] = useLatest(experiment, "table.classes", {});
  const [facts = []] = useLatest(experiment, "table.columns", {});
  const [notes = []] = useLatest(experiment, "table.notes", {});
  const { rows, names } = tableOf(experiment).data;
  const selection = {
    active: inside(wanted.active, rows, names.length),
    corner: inside(wanted.corner, rows, names.length),
  };
  const { column } = selection.active;
  const missing = facts.reduce((sum, each) => sum + each.missing_rows, 0);
  const hasMissing = missing > 0 && missing < rows * names.length;
  const leftOut = classes?.names.length ? (classes.counts.at(-1) ?? 0) : 0;
  const showColumn = (index: number) => {
    select(only({ row: -1, column: index }));
    side.current?.firstElementChild?.scrollIntoView({ block: "nearest" });
  };
  return (
    <>
      <div class="data-table">
        <GridTools {...{ experiment, selection, select }} />
        <Grid {...{ experiment, selection, select, classes, facts }} />
        <NumericOffer {...{ experiment, facts }} />
        <p class="table-size">
          <span>{t("data.size", { rows, columns: names.length })}</span>
          {hasMissing && <span class="key missing">{t("data.missing_cells", { count: missing })}</span>}
          {leftOut > 0 && <span class="key left-out">{t("data.rows_left_out", { count: leftOut })}</span>}
        </p>
      </div>
      <div class="data-side" ref={side}>
        <ColumnCard key={column} index={column} {...{ experiment, notes }} />
        <TableCard {...{ experiment, notes, showColumn, hasMissing }} />
      </div>
    </>
  );
}
