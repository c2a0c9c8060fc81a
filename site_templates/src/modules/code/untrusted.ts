/** A reply from the learner's worker is whatever the program made of it, so it is checked before use. */

import { CoreError } from "../../engine/errors";
import type { Text, TreeNode } from "../../engine/protocol";

export interface Failure {
  traceback: string;
  line: number | null;
  hint: Text | null;
}

const LONGEST_REPLY = 50_000_000;

const isText = (value?: Partial<Text> | null): value is Text =>
  typeof value?.zh === "string" && typeof value.en === "string";

const isFailure = (value?: Partial<Failure> | null): value is Failure =>
  typeof value?.traceback === "string" &&
  (value.line === null || Number.isInteger(value.line)) &&
  (value.hint === null || isText(value.hint));

/** Parents come first, so that no walk up or down the tree can go round for ever. */
const isInOrder = (node: TreeNode, index: number) =>
  node.id === index &&
  (node.parent === null
    ? index === 0
    : Number.isInteger(node.parent) && node.parent >= 0 && node.parent < index);

/** The job's result and the program's failure, at least one of them. Throws the core's refusal. */
export function readReply(json: unknown): { result?: unknown; failure?: Failure } {
  if (typeof json !== "string" || json.length > LONGEST_REPLY) throw new Error("unreadable reply");
  const reply = JSON.parse(json, (key, value) => {
    const isTree =
      key === "nodes" && Array.isArray(value) && value.some((node) => node?.parent !== undefined);
    if (isTree && !value.every(isInOrder)) throw new Error("unreadable tree");
    return value;
  });
  if (isText(reply.error)) throw new CoreError(reply.error, String(reply.key));
  const failure = [reply.failure, reply.result?.failure].find(isFailure);
  if (!failure && reply.result === undefined) throw new Error("unreadable reply");
  return { result: reply.result, failure };
}
