import { useEffect, useState } from "preact/hooks";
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
}

/** The mixture on show, which opens at `counts`, and the ways to change it. */
export function useMixing(experiment: Experiment, counts: number[]) {
  const start: Position = { family: familyOf(counts, 0) };
  const about = counts.join();
  const [kept, setKept] = useState({ about, position: start });
  const [playingAbout, setPlayingAbout] = useState<string>();
  const { family, share, from } = kept.about === about ? kept.position : start;
  const playing = playingAbout === about;
  const go = (position: Position) => setKept({ about, position });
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
      go({ family, from, share: 1 - Math.abs(1 - phase) });
      frame = requestAnimationFrame(sweep);
    });
    return () => cancelAnimationFrame(frame);
  }, [playing, !mixture]);

  const steer = (position: Position) => {
    setPlayingAbout(undefined);
    go(position);
  };
  return {
    mixture,
    curve,
    most: opening?.most ?? 1,
    dragged: family.dragged,
    playing,
    moved: share !== undefined || from !== undefined,
    togglePlay: () => setPlayingAbout(playing ? undefined : about),
    reset: () => steer(start),
    jump: (to: Mixture) => steer({ family: familyOf(sharesOf(to), family.dragged), from: to }),
    drag(index: number, to: number) {
      const same = index === family.dragged || !mixture;
      steer({ family: same ? family : familyOf(sharesOf(mixture), index), share: to, from: mixture });
    },
  };
}
