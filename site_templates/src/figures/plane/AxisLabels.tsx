import type { Names } from "../../state/names";
import { wrap } from "../text";
import { type Frame, LINE } from "./frame";
import type { Axis, Pair } from "./partition";

export function AxisLabels({ axes, frame, names }: { axes: Pair<Axis>; frame: Frame; names: Names }) {
  const { scales, ticks, left, right, bottom, foot } = frame;
  const title = ({ name }: Axis, arrow: string) => {
    if (name === null) return null;
    const [first, more] = wrap(names.column(name), "600 13px", right - 40).lines;
    return `${first}${more ? "…" : ""} ${arrow}`;
  };
  return (
    <g class="axis-labels">
      {ticks[0].map(({ at, lines }) =>
        lines.map((line, row) => (
          <text key={`${at} ${row}`} x={scales[0](at)} y={bottom + 16 + row * LINE} text-anchor="middle">
            {line}
          </text>
        )),
      )}
      {ticks[1].map(({ at, lines }) =>
        lines.map((line, row) => (
          <text
            key={`${at} ${row}`}
            x={left - 7}
            y={scales[1](at) + 4 + (row - (lines.length - 1) / 2) * LINE}
            text-anchor="end"
          >
            {line}
          </text>
        )),
      )}
      <text class="name" x={right} y={foot - 5} text-anchor="end">
        {title(axes[0], "→")}
      </text>
      <text class="name" y={14}>
        {title(axes[1], "↑")}
      </text>
    </g>
  );
}
