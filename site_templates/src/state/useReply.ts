import { useEffect, useState } from "preact/hooks";
import type { Args, Method, Result } from "../engine/protocol";
import { report } from "./alerts";
import { ask, known } from "./client";
import type { Experiment } from "./experiment";
import { requestKey } from "./sources";

/** The core's reply to exactly this request, or nothing until it comes. Null `args` asks nothing. */
export function useReply<M extends Method>(
  experiment: Experiment,
  method: M,
  args: Args<M> | null,
): Result<M> | undefined {
  const key = args && requestKey(method, args);
  const [last, setLast] = useState<{ experiment: Experiment; key: string | null; result: Result<M> }>();
  const kept = last?.experiment === experiment && last.key === key ? last.result : undefined;
  const result = args ? (kept ?? known(experiment, method, args)) : undefined;
  useEffect(() => {
    if (!args || result !== undefined) return;
    const asking = new AbortController();
    ask(experiment, method, args, asking.signal).then(
      (result) => setLast({ experiment, key, result }),
      report,
    );
    return () => asking.abort();
  }, [experiment, key, result === undefined]);
  return result;
}
