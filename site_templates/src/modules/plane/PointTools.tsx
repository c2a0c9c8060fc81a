/** The class of new points, and the picked point's cells: all that the pointer can do, by keyboard too. */

import { Field } from "../../data/fields";
import { Swatch } from "../../figures/classes";
import type { Partition } from "../../figures/plane/partition";
import { cellsOf } from "../../state/cells";
import { type Experiment, tableOf, withEdits } from "../../state/experiment";
import { t } from "../../state/language";
import { namesOf } from "../../state/names";
import { withCell } from "./points";

interface Props {
  experiment: Experiment;
  plane: Partition;
  brush: number;
  onBrush: (label: number) => void;
  picked: number | null;
  onPick: (row: number | null) => void;
  onAdd: () => void;
  onEdit: (update: (current: Experiment) => Experiment) => void;
}

export function PointTools({ experiment, plane, brush, onBrush, picked, onPick, onAdd, onEdit }: Props) {
  const { target, classes } = plane.tree;
  const [names, { data }] = [namesOf(experiment), tableOf(experiment)];
  const point = picked === null ? -1 : plane.rows.indexOf(picked);
  const row = plane.rows[point];
  const write = (name: string, cell = "") =>
    row !== undefined && onEdit((each) => withCell(each, row, name, cell));
  const options = (column: string, values: string[]) =>
    values.map((value, index) => (
      <option key={value} value={index}>
        {names.value(column, value)}
      </option>
    ));
  const coordinates = plane.axes.map(({ name, scale, bands, spans }, along) => {
    if (name === null || row === undefined) return null;
    const shared = { name: along ? "point-y" : "point-x" };
    const cell = cellsOf(data, data.names.indexOf(name))[row] ?? "";
    if (scale)
      return (
        <Field
          {...shared}
          key={name}
          label={names.column(name)}
          value={cell}
          onCommit={(text) => write(name, text)}
        />
      );
    const at = plane.points[point]?.[along] ?? 0;
    return (
      <select
        {...shared}
        key={name}
        aria-label={names.column(name)}
        value={spans.findIndex(([start, end]) => start <= at && at <= end)}
        onChange={(event) => write(name, bands[event.currentTarget.selectedIndex]?.cell)}
      >
        {options(
          name,
          bands.map((band) => band.value),
        )}
      </select>
    );
  });
  return (
    <div class="plane-foot">
      <div class="plane-row">
        <label>
          {t("plane.new_points")}
          <Swatch index={brush} />
          <select name="brush" value={brush} onChange={(event) => onBrush(event.currentTarget.selectedIndex)}>
            {options(target, classes)}
          </select>
        </label>
        <button type="button" data-action="add-point" onClick={onAdd}>
          {t("plane.add")}
        </button>
      </div>
      <div class="plane-row">
        <label>
          {t("plane.row")}
          <input
            type="number"
            name="point"
            min={1}
            max={data.rows}
            value={picked === null ? "" : picked + 1}
            onInput={({ currentTarget }) =>
              onPick(currentTarget.value ? currentTarget.valueAsNumber - 1 : null)
            }
          />
        </label>
        {coordinates}
        {row === undefined ? (
          <span class="aside">{t(picked === null ? "plane.pick" : "plane.not_shown")}</span>
        ) : (
          <>
            <select
              name="point-class"
              aria-label={names.column(target)}
              value={plane.labels[point]}
              onChange={(event) => write(target, plane.class_cells[event.currentTarget.selectedIndex])}
            >
              {options(target, classes)}
            </select>
            <button
              type="button"
              data-action="delete-point"
              onClick={() => {
                onEdit((each) => withEdits(each, { kind: "delete_rows", row, count: 1 }));
                onPick(null);
              }}
            >
              {t("plane.delete")}
            </button>
          </>
        )}
      </div>
    </div>
  );
}
