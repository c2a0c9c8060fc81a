/** The rows as marks, on a canvas because there may be very many. */

import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { classColour, classShape } from "../classes";
import type { Frame } from "./frame";
import type { Partition } from "./partition";

/** Among more points than this, outlines and rings would hide the marks. */
export const isCrowded = ({ points }: Pick<Partition, "points">): boolean => points.length > 2000;

export function Points({ plane, frame }: { plane: Partition; frame: Frame }) {
  const canvas = useRef<HTMLCanvasElement>(null);
  const theme = useThemeChanges();
  useLayoutEffect(() => draw(canvas.current as HTMLCanvasElement, plane, frame), [plane, frame, theme]);
  return <canvas ref={canvas} data-points={plane.points.length} />;
}

/** Counts the changes between light and dark, which a canvas does not follow by itself. */
function useThemeChanges(): number {
  const [changes, setChanges] = useState(0);
  useEffect(() => {
    const changed = () => setChanges((count) => count + 1);
    const [observer, system] = [new MutationObserver(changed), matchMedia("(prefers-color-scheme: dark)")];
    observer.observe(document.documentElement, { attributeFilter: ["data-theme"] });
    system.addEventListener("change", changed);
    return () => {
      observer.disconnect();
      system.removeEventListener("change", changed);
    };
  }, []);
  return changes;
}

function draw(canvas: HTMLCanvasElement, { points, labels, tree, holdout }: Partition, frame: Frame): void {
  const resolved = (colour: string) => {
    canvas.style.color = colour;
    return getComputedStyle(canvas).color;
  };
  const colours = tree.classes.map((_, index) => resolved(classColour(index)));
  const shapes = tree.classes.map((_, index) => new Path2D(classShape(index)));
  const [paper, ink] = [resolved("var(--paper)"), resolved("var(--ink)")];
  const ratio = devicePixelRatio;
  [canvas.width, canvas.height] = [frame.width * ratio, frame.height * ratio];
  const context = canvas.getContext("2d") as CanvasRenderingContext2D;
  const roomEach = Math.sqrt(((frame.right - frame.left) * (frame.bottom - frame.top)) / points.length);
  const size = ratio * Math.max(0.3, Math.min(1.7, Math.sqrt(roomEach / 30)));
  const crowded = isCrowded({ points });
  const [held, wrong] = [new Set(holdout?.points), new Set(holdout?.wrong)];
  context.globalAlpha = crowded ? 0.7 : 1;
  for (const [index, [x, y]] of points.entries()) {
    const label = labels[index] as number;
    const [shape, colour] = [shapes[label] as Path2D, colours[label] as string];
    const hollow = held.has(index);
    context.setTransform(size, 0, 0, size, frame.scales[0](x) * ratio, frame.scales[1](y) * ratio);
    [context.fillStyle, context.strokeStyle] = hollow ? [paper, colour] : [colour, paper];
    context.lineWidth = hollow ? 2 : 0.8;
    context.fill(shape);
    if (hollow || !crowded) context.stroke(shape);
    if (!wrong.has(index) || crowded) continue;
    [context.strokeStyle, context.lineWidth] = [ink, 1.3];
    context.beginPath();
    context.arc(0, 0, 9, 0, 2 * Math.PI);
    context.stroke();
  }
}
