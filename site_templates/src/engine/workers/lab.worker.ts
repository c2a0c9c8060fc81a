/** The worker that runs `id3core` for the page. */

import type { PyodideAPI } from "pyodide";
import type { PyProxy } from "pyodide/ffi";
import type { LabCommand } from "../messages";
import { install } from "./runtime";
import { type Progress, serve } from "./serve";

let answer: (request: string, attachment: PyProxy | undefined, progress: Progress) => string;

serve<LabCommand>((python, command, progress) => {
  switch (command.kind) {
    case "open":
      for (const archive of command.core) install(python, archive);
      // A fit makes many small objects and frees few, so frequent collections only cost time.
      python.pyimport("gc").set_threshold(100_000);
      answer = python.pyimport("id3core.api").answer;
      return "";
    case "install":
      install(python, command.archive);
      return "";
    case "answer": {
      const attachment = command.attachment && toBytes(python, command.attachment);
      try {
        return answer(command.request, attachment, progress);
      } finally {
        attachment?.destroy();
      }
    }
  }
});

function toBytes(python: PyodideAPI, array: Uint8Array): PyProxy {
  const view = python.toPy(array);
  const bytes = view.tobytes();
  view.destroy();
  return bytes;
}
