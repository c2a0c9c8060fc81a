/** The worker that runs one job with a learner's code. */

import { type LearnerCommand, MOST_OUTPUT } from "../messages";
import { install } from "./runtime";
import { serve } from "./serve";

/** Python raises `MemoryError` here, well before the browser would give up on the whole page. */
const MOST_MEMORY = 2 ** 30;
const WASM_PAGE = 2 ** 16;

const { grow } = WebAssembly.Memory.prototype;
WebAssembly.Memory.prototype.grow = function (this: WebAssembly.Memory, pages: number) {
  if (this.buffer.byteLength + pages * WASM_PAGE > MOST_MEMORY) throw new RangeError("out of memory");
  return grow.call(this, pages);
};

let answer: (request: string) => string;

serve<LearnerCommand>((python, command, _progress, report) => {
  switch (command.kind) {
    case "open": {
      for (const archive of command.core) install(python, archive);
      const door = python.pyimport("id3core.api.learner");
      door.unbuffer();
      answer = door.answer;
      return "";
    }
    case "install":
      install(python, command.archive);
      return "";
    case "job": {
      const decoder = new TextDecoder();
      let printed = 0;
      const write = (bytes: Uint8Array) => {
        // A little more than the page keeps, so that it can tell that there was more.
        if (printed <= MOST_OUTPUT) {
          const text = decoder.decode(bytes, { stream: true }).slice(0, MOST_OUTPUT + 1);
          printed += text.length;
          if (text) report({ kind: "output", text });
        }
        return bytes.length;
      };
      python.setStdout({ write });
      python.setStderr({ write });
      python.setStdin({ stdin: () => null });
      return answer(command.request);
    }
  }
});
