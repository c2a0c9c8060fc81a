import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import type { Experiment } from "../../state/experiment";
import { useReply } from "../../state/useReply";
import { type Family, familyOf, type Mixture, mixturesOf, nearest, shareOf, sharesOf } from "./mixtures";

const SWEEP_MS = 6000;

interface Position {
  family: Family;
  /** The dragged class's share, once it has been dragged. */
  share?: number;
  /** What is shown until then, and while the family is on its way; the opening mixture if not given. */
  from?: Mixture;
  playing?: boolean;
}

/** The mixture on show, which opens at `counts`, and the ways to change it. */
export function useMixing(experiment: Experiment, counts: number[]) {
  const start: Position = { family: familyOf(counts, 0) };
  const about = counts.join();
  const [kept, setKept] = useState({ about, position: start });
  const { family, share, from, playing = false } = kept.about === about ? kept.position : start;
  const go = (position: Position) => setKept({ about, position });
  useLayoutEffect(() => go(start), [about]);
  const opening = useReply(experiment, "entropy.mixture", { counts });
  const curve = mixturesOf(useReply(experiment, "entropy.family", family));
  const reached =
    share === undefined
      ? undefined
      : nearest(curve, (each) => Math.abs(shareOf(each, family.dragged) - share));
  const mixture = reached ?? from ?? mixturesOf(opening)[0];

  useEffect(() => {
    if (!playing || !mixture) return;
    const began = performance.now() - SWEEP_MS * shareOf(mixture, family.dragged);
    let frame = requestAnimationFrame(function sweep() {
      const phase = ((performance.now() - began) / SWEEP_MS) % 2;
      const position = { family, from, playing, share: 1 - Math.abs(1 - phase) };
      // A frame may still come after the reader has stopped the sweep.
      setKept((last) => (last.position.playing ? { about, position } : last));
      frame = requestAnimationFrame(sweep);
    });
    return () => cancelAnimationFrame(frame);
  }, [playing, !mixture]);

  return {
    mixture,
    curve,
    most: opening?.most ?? 1,
    dragged: family.dragged,
    playing,
    moved: share !== undefined || from !== undefined,
    togglePlay: () => go({ family, share, from, playing: !playing }),
    reset: () => go(start),
    jump: (to: Mixture) => go({ family: familyOf(sharesOf(to), family.dragged), from: to }),
    drag(index: number, to: number) {
      const same = index === family.dragged || !mixture;
      go({ family: same ? family : familyOf(sharesOf(mixture), index), share: to, from: mixture });
    },
  };
}
