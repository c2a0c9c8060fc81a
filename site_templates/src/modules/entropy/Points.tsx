/** The points that the curve and the triangle both show. */

import type { Mark, Mixture } from "./mixtures";

type Point = [x: number, y: number];

const MARGIN = 46;
const LINE = 15;

const inside = (x: number, width: number) => Math.max(MARGIN, Math.min(width - MARGIN, x));

/** The mixture on show, with its figure above it. */
export function Rider({ at: [x, y], width, text }: { at: Point; width: number; text: string }) {
  return (
    <g class="rider">
      <circle cx={x} cy={y} r={7} />
      <text x={inside(x, width)} y={y - 15} text-anchor="middle">
        {text}
      </text>
    </g>
  );
}

interface Props {
  marks: Mark[];
  at: (mixture: Mixture) => Point;
  width: number;
  /** Names stay above this line. */
  floor: number;
}

/** A ring for each marked mixture, with its name beneath. Names that would collide take a line each. */
export function Marks({ marks, at, width, floor }: Props) {
  let last: Point | undefined;
  return (
    <>
      {marks.map(({ name, mixture }) => {
        const [x, y] = at(mixture);
        const label: Point = [inside(x, width), y + 26 > floor ? y - 34 : y + 26];
        if (last && Math.abs(last[0] - label[0]) < 2 * MARGIN && Math.abs(last[1] - label[1]) < LINE)
          label[1] = last[1] + LINE;
        last = label;
        return (
          <g key={name} class="mark" data-mark={mixture.entropy}>
            <circle cx={x} cy={y} r={11} />
            <text x={label[0]} y={label[1]} text-anchor="middle">
              {name}
            </text>
          </g>
        );
      })}
    </>
  );
}
