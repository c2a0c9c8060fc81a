/** What `id3core.api.evaluation` answers, and the test table that it may be asked about. */

import { signal } from "@preact/signals";
import { useEffect, useRef, useState } from "preact/hooks";
import { Cancelled, CoreError, call } from "../../../engine/calls";
import type { Args, Options, Outline, Result, Text } from "../../../engine/protocol";
import type { Curves } from "../../../figures/DepthChart";
import type { Cell, Scored } from "../../../figures/scores/types";
import { ask, known } from "../../../state/client";
import { newId } from "../../../state/digest";
import type { Experiment } from "../../../state/experiment";
import { MOST_BYTES } from "../../../state/opening";
import { requestKey } from "../../../state/sources";
import type { View } from "../../../state/store";

export interface Explained {
  sentence: Text;
  how: Text;
  remarks: Text[];
}

interface Evaluated extends Explained {
  classes: string[];
  tree: Scored;
  baseline: Scored;
  curve: Curves & { unpruned: boolean };
  verdict: string;
  accuracies: Text;
}

interface Compared extends Explained {
  entries: { title: string; options: Options; tree: Outline; held: number; current: boolean }[];
  baseline: number;
}

type Tested = { test?: string };

declare module "../../../engine/protocol" {
  interface Methods {
    "evaluation.scores": [Tested, Evaluated];
    "evaluation.cell": [Tested & Cell, number[]];
    "evaluation.compare": [Tested, Compared];
  }
}

interface TestTable {
  key: string;
  name: string;
  bytes: Uint8Array;
}

/** By the id of their experiment. They last for the visit, and Python is sent one only when it lacks it. */
const tests = signal<Record<string, TestTable>>({});

export const testOf = ({ id, setup }: Experiment): TestTable | undefined =>
  setup.evaluation.method === "test" ? tests.value[id] : undefined;

export async function chooseTest({ id }: Experiment, file: File): Promise<void> {
  const bytes = new Uint8Array(await file.slice(0, MOST_BYTES).arrayBuffer());
  tests.value = { ...tests.peek(), [id]: { key: newId(), name: file.name, bytes } };
}

type Question = `evaluation.${"scores" | "cell" | "path" | "compare"}`;

/** The latest reply with its view, kept while it is `stale` so that figures stay up; or why there is none. */
export function useEvaluation<M extends Question>(view: View, method: M, own: Args<M>) {
  const { experiment } = view;
  const test = testOf(experiment);
  const args = test ? { ...own, test: test.key } : own;
  const key = requestKey(method, args);
  const [ended, setEnded] = useState<{ view: View; key: string; reply?: Result<M>; error?: unknown }>();
  const current = ended?.view === view && ended.key === key ? ended : undefined;
  const reply = current?.reply ?? known(experiment, method, args);
  const latest = useRef<{ view: View; reply: Result<M> } | undefined>(undefined);
  if (reply) latest.current = { view, reply };
  else if (current || latest.current?.view.experiment.id !== experiment.id) latest.current = undefined;
  useEffect(() => {
    if (reply) return;
    const asking = new AbortController();
    const { signal } = asking;
    ask(experiment, method, args, signal)
      .catch(async (error) => {
        if (!(test && error instanceof CoreError && error.key === "evaluation.no_test")) throw error;
        await call({ method: "hold_test", args: { key: test.key } }, { attachment: test.bytes, signal });
        return ask(experiment, method, args, signal);
      })
      .then(
        (reply) => setEnded({ view, key, reply }),
        (error) => signal.aborted || setEnded({ view, key, error }),
      );
    return () => asking.abort();
  }, [view, key]);
  const error = current?.error;
  return { latest: latest.current, stale: !reply && !current, error, cancelled: error instanceof Cancelled };
}
