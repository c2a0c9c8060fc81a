import type { Subset } from "../engine/protocol";
import { classColour, inClassOrder, sizeOf } from "./classes";

const WIDTH = 100;
const HEIGHT = 20;

/** A split at a glance: each subset a block as wide as its share, striped by class. Pure blocks are plain. */
export function SubsetStrip({
  subsets,
  classes,
  label,
}: {
  subsets: Subset[];
  classes: string[];
  label: string;
}) {
  const gap = Math.min(3, 24 / subsets.length);
  const rows = subsets.reduce((sum, { counts }) => sum + sizeOf(counts), 0);
  const unit = (WIDTH - gap * (subsets.length - 1)) / rows;
  const paths = classes.map(() => "");
  let x = 0;
  for (const { counts } of subsets) {
    const size = sizeOf(counts);
    let y = 0;
    inClassOrder(classes, counts).forEach((count, index) => {
      const height = (HEIGHT * count) / size;
      if (count) paths[index] += `M${x} ${y}h${size * unit}v${height}H${x}z`;
      y += height;
    });
    x += size * unit + gap;
  }
  return (
    <svg class="subset-strip" viewBox={`0 0 ${WIDTH} ${HEIGHT}`} preserveAspectRatio="none" role="img">
      <title>{label}</title>
      {paths.map((path, index) => path && <path key={classes[index]} d={path} fill={classColour(index)} />)}
    </svg>
  );
}
