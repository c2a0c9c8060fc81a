/** What `id3core.api.greedy` answers. */

import { useRef } from "preact/hooks";
import type { Args, Method, NoArgs, Outline, Result, Text } from "../../engine/protocol";
import type { View } from "../../state/store";
import { useReply } from "../../state/useReply";

export interface Row {
  node: number;
  depth: number;
  /** It lies below the selected node, on the branches that most rows take. */
  ahead: boolean;
  /** For each attribute its score; null if it is no candidate here though it was not used above. */
  cells: (number | "used" | null)[];
}

export interface Landscape {
  score: Text;
  attributes: string[];
  rows: Row[];
  sentence: Text;
}

interface Compared {
  differing: [number[], number[]];
  sentence: Text;
}

interface Smallest extends Compared {
  outcome: "smaller" | "already_smallest" | "table_too_large" | "out_of_steps" | "shares_rows";
  /** The algorithm's own tree, when the reader has forced splits. */
  own: Outline | null;
  smallest: Outline | null;
  bound: Text;
}

declare module "../../engine/protocol" {
  interface Methods {
    "greedy.path": [{ node: number }, Landscape];
    "greedy.removal": [{ off: string[] }, Compared & { before: Outline | null }];
    "greedy.smallest": [NoArgs, Smallest];
  }
}

/** The latest reply with the view that it is about, so that a figure stays up while Python works. */
export function useLatest<M extends Method>(view: View, method: M, args: Args<M>) {
  const reply = useReply(view.experiment, method, args);
  const latest = useRef<{ view: View; reply: Result<M> } | undefined>(undefined);
  if (reply) latest.current = { view, reply };
  return { latest: latest.current, stale: !reply };
}
