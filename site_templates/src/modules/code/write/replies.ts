import type { Outline, Text } from "../../../engine/protocol";
import type { Failure } from "../untrusted";

/** The smallest table on which a function fails. */
export interface Example {
  columns: string[];
  rows: string[][];
  call: string;
  arguments: string[];
  expected: string[];
  received: string | null;
  error: Failure | null;
  remark: Text | null;
}

export interface Verdict {
  passed: boolean;
  summary: Text;
  mistakes: { name: string; text: Text }[];
  example: Example | null;
  trees: { yours: Outline; labs: Outline; marked: [number[], number[]]; remark: Text } | null;
  undrawn: Text | null;
  failure?: Failure;
}
