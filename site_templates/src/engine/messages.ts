/** What the page and a Python worker say to each other. */

/** Pyodide as the payload scripts carry it. Binary files stay in base64 until the worker has them. */
export interface Runtime {
  scripts: { loader: string; module: string; lock: string };
  gzippedWasm: string;
  stdlib: string;
}

/** A worker answers each command with any number of `progress` and `output` reports, and then one of the others. */
export type Report =
  | { kind: "progress"; fraction: number }
  | { kind: "output"; text: string }
  | { kind: "done"; reply: string }
  | { kind: "raised"; detail: string }
  | { kind: "crashed"; detail: string };

/** The commands of the lab's worker. An archive is a zip of Python packages, in base64. */
export type LabCommand =
  | { kind: "open"; core: string[] }
  | { kind: "install"; archive: string }
  | { kind: "answer"; request: string; attachment?: Uint8Array };

/** The commands of a learner's worker. A request is JSON for `id3core.api.learner.answer`. */
export type LearnerCommand = Exclude<LabCommand, { kind: "answer" }> | { kind: "job"; request: string };

/** How many characters of a program's output are kept. */
export const MOST_OUTPUT = 50_000;
