import { useEffect, useMemo, useState } from "preact/hooks";
import { ask, known } from "../../../state/client";
import { canonical } from "../../../state/digest";
import type { Experiment } from "../../../state/experiment";
import type { Comparison } from "./replies";

/** The comparison, or why there is none. It depends on the table and its settings, and on no option. */
export function useComparison(given: Experiment) {
  const { source, edits, setup } = given;
  const experiment = useMemo(
    () => ({ ...given, setup: { ...source.setup, settings: setup.settings } }),
    [source, edits, canonical(setup.settings)],
  );
  const [ended, setEnded] = useState<{ experiment: Experiment; reply?: Comparison; error?: unknown }>();
  const current = ended?.experiment === experiment ? ended : undefined;
  useEffect(() => {
    const asking = new AbortController();
    ask(experiment, "rival.compare", {}, asking.signal).then(
      (reply) => setEnded({ experiment, reply }),
      (error) => asking.signal.aborted || setEnded({ experiment, error }),
    );
    return () => asking.abort();
  }, [experiment]);
  return {
    experiment,
    reply: current?.reply ?? known(experiment, "rival.compare", {}),
    error: current?.error,
  };
}
