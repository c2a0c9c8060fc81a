/** Pyodide as payload scripts, with the licences of what is compiled into it. */

import { readdirSync, readFileSync } from "node:fs";
import { basename, join } from "node:path";
import { gzipSync } from "node:zlib";
import { type Assets, cached, payloads, ROOT, readText } from "./common";
import { precompile } from "./precompile";

const PYODIDE = join(ROOT, "node_modules/pyodide");
/** Pyodide's npm package holds no licence text, so the texts are kept here. */
const LICENCES = join(ROOT, "tools/licences/runtime");

export async function runtime(): Promise<Assets> {
  const texts = readdirSync(LICENCES).map((name) => [basename(name, ".txt"), readText(LICENCES, name)]);
  return { files: await cached("Python", null, runtimeFiles), licences: Object.fromEntries(texts) };
}

async function runtimeFiles(): Promise<Assets["files"]> {
  const code = (name: string) => readText(PYODIDE, name).replace(/^\/\/# sourceMappingURL=.*$/m, "");
  const { info } = JSON.parse(readText(PYODIDE, "pyodide-lock.json"));
  return payloads({
    "python-scripts.js": {
      loader: code("pyodide.mjs"),
      module: code("pyodide.asm.mjs"),
      lock: JSON.stringify({ info, packages: {} }),
    },
    "python-wasm.js": gzipSync(readFileSync(join(PYODIDE, "pyodide.asm.wasm"))).toString("base64"),
    "python-stdlib.js": (await precompile([join(PYODIDE, "python_stdlib.zip")])).archive,
  });
}
