/** Points as edits to the experiment's table. */

import type { Axis, Pair, Partition } from "../../figures/plane/partition";
import { type Experiment, tableOf, withEdits } from "../../state/experiment";

const spanAt = ({ spans }: Axis, at: number): number => {
  const distances = spans.map(([start, end]) => Math.max(start - at, at - end));
  return distances.indexOf(distances.reduce((least, each) => Math.min(least, each)));
};

/** The cell that puts a row at a place on an axis. */
function cellAt(axis: Axis, at: number): string {
  const span = spanAt(axis, at);
  if (!axis.scale || span > 0) return axis.bands[span]?.cell ?? "";
  const { low, high, places, decimal } = axis.scale;
  return `${Number((low * (1 - at) + high * at).toFixed(places))}`.replace(".", decimal);
}

export function withCell(experiment: Experiment, row: number, name: string, cell: string): Experiment {
  const column = tableOf(experiment).data.names.indexOf(name);
  return withEdits(experiment, { kind: "write", row, column, cells: [[cell]] });
}

/** Puts a row at a place. If it stays in the band that it came `from`, it keeps that cell. */
export function withPlace(
  experiment: Experiment,
  plane: Partition,
  row: number,
  to: Pair<number>,
  from?: Pair<number>,
): Experiment {
  return plane.axes.reduce((next, axis, along) => {
    const [at, before] = [to[along] as number, from?.[along]];
    const stays = !axis.scale && before !== undefined && spanAt(axis, before) === spanAt(axis, at);
    return axis.name === null || stays ? next : withCell(next, row, axis.name, cellAt(axis, at));
  }, experiment);
}

/** A new last row. Its cells in other columns are missing. */
export function withPoint(
  experiment: Experiment,
  plane: Partition,
  at: Pair<number>,
  label: number,
): Experiment {
  const row = tableOf(experiment).data.rows;
  const longer = withEdits(experiment, { kind: "insert_rows", row, count: 1 });
  return withCell(withPlace(longer, plane, row, at), row, plane.tree.target, plane.class_cells[label] ?? "");
}
