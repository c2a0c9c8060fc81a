/**
 * Placing the scene's labels so that none covers another from any angle. Attributes stand in the left
 * margin and nodes in the bottom one, each tied to the floor by a line. Scores stand on their bars.
 */

export type Spot = [x: number, y: number];

export interface Area {
  left: number;
  top: number;
  right: number;
  bottom: number;
}

export interface Pinned {
  label: HTMLElement;
  spot: Spot;
}

const GAP = 2;

/** Starts for spans of these sizes, in the given order and within `0..room`, each near its wanted middle. */
function spread(spans: { middle: number; size: number }[], room: number): number[] {
  const clusters: { start: number; size: number; count: number; pull: number }[] = [];
  for (const { middle, size } of spans) {
    const cluster = { start: 0, size, count: 1, pull: middle - size / 2 };
    for (;;) {
      cluster.start = Math.max(0, Math.min(room - cluster.size, cluster.pull / cluster.count));
      const last = clusters.at(-1);
      if (!last || last.start + last.size <= cluster.start) break;
      clusters.pop();
      cluster.pull += last.pull - cluster.count * last.size;
      cluster.count += last.count;
      cluster.size += last.size;
    }
    clusters.push(cluster);
  }
  const starts: number[] = [];
  for (const { start, count } of clusters) {
    let next = start;
    for (const { size } of spans.slice(starts.length, starts.length + count)) {
      starts.push(next);
      next += size;
    }
  }
  return starts;
}

function move(label: HTMLElement, x: number, y: number): void {
  label.style.transform = `translate(${Math.round(x)}px, ${Math.round(y)}px)`;
}

/** Stacks labels with their right edges at `right`. The result is the path of their lines. */
export function placeBeside(pinned: Pinned[], right: number, room: number): string {
  const sorted = pinned.toSorted((one, other) => one.spot[1] - other.spot[1]);
  const spans = sorted.map(({ label, spot }) => ({ middle: spot[1], size: label.offsetHeight + 1 }));
  const starts = spread(spans, room);
  const lines = sorted.map(({ label, spot }, index) => {
    const top = starts[index] ?? 0;
    move(label, right - label.offsetWidth, top);
    return `M${right + 3} ${top + label.offsetHeight / 2}h5L${spot}`;
  });
  return lines.join("");
}

/** Lines labels up with their top edges at `top`. The result is the path of their lines. */
export function placeBelow(pinned: Pinned[], top: number, room: number): string {
  const sorted = pinned.toSorted((one, other) => one.spot[0] - other.spot[0]);
  const spans = sorted.map(({ label, spot }) => ({ middle: spot[0], size: label.offsetWidth + GAP }));
  const starts = spread(spans, room);
  const lines = sorted.map(({ label, spot }, index) => {
    const left = starts[index] ?? 0;
    move(label, left, top);
    return `M${left + label.offsetWidth / 2} ${top}v-5L${spot}`;
  });
  return lines.join("");
}

/** Puts each label over its spot, or just beside it. One that would cover an earlier one is hidden. */
export function placeAbove(pinned: Pinned[], area: Area): void {
  const taken: Area[] = [];
  const isFree = (box: Area) =>
    box.top >= area.top &&
    box.bottom <= area.bottom &&
    taken.every(
      (it) => it.right < box.left || box.right < it.left || it.bottom < box.top || box.bottom < it.top,
    );
  const sized = pinned.map((each) => ({
    ...each,
    width: each.label.offsetWidth,
    height: each.label.offsetHeight,
  }));
  for (const { label, spot, width, height } of sized) {
    const left = Math.max(area.left, Math.min(area.right - width, spot[0] - width / 2));
    const box = [-height - 5, 0, -2 * height]
      .map((shift) => ({
        left,
        right: left + width + GAP,
        top: spot[1] + shift,
        bottom: spot[1] + shift + height + 1,
      }))
      .find(isFree);
    label.style.visibility = box ? "" : "hidden";
    if (!box) continue;
    taken.push(box);
    move(label, box.left, box.top);
  }
}
