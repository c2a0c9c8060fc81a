/** The two columns and the depth. */

import { BOTH, type Partition, type PlaneArgs } from "../../figures/plane/partition";
import { t } from "../../state/language";
import type { Names } from "../../state/names";

interface Props {
  plane: Partition;
  names: Names;
  /** The depth as last set, which runs ahead of the plane's. */
  depth: number;
  onChoose: (args: PlaneArgs) => void;
}

export const columnsOf = (plane: Partition): string[] => plane.axes.flatMap(({ name }) => name ?? []);

export function Controls({ plane, names, depth, onChoose }: Props) {
  const shown = columnsOf(plane);
  // Choosing the other axis's column swaps the two.
  const choose = (along: number, name: string) =>
    onChoose({ columns: shown.includes(name) ? shown.toReversed() : shown.with(along, name) });
  return (
    <div class="plane-row">
      {shown.length > 1 &&
        BOTH.map((along) => (
          <label key={along}>
            {t(along ? "plane.up" : "plane.across")}
            <select
              name={along ? "y" : "x"}
              value={shown[along]}
              onChange={(event) => choose(along, event.currentTarget.value)}
            >
              {plane.columns.map((name) => (
                <option key={name} value={name}>
                  {names.column(name)}
                </option>
              ))}
            </select>
          </label>
        ))}
      <label class="slider">
        {t("plane.depth")}
        <input
          type="range"
          name="depth"
          min={0}
          max={plane.deepest}
          value={depth}
          onInput={(event) => onChoose({ depth: event.currentTarget.valueAsNumber })}
        />
        <b>{depth}</b>
      </label>
    </div>
  );
}
