/** Runs precompile.py in the pinned Pyodide, under Node. */

import { readFileSync } from "node:fs";
import { loadPyodide } from "pyodide";
import { ROOT, readText } from "./common";

/** One base64 zip of bytecode from these zip files, and the licence texts they hold. */
export async function precompile(
  paths: string[],
): Promise<{ archive: string; licences: Record<string, string> }> {
  // A fresh interpreter each time: which strings are interned shows in the bytecode.
  const python = await loadPyodide({ env: { PYTHONHASHSEED: "0" } });
  python.runPython(readText(ROOT, "tools/assets/precompile.py"));
  return JSON.parse(python.globals.get("precompile")(paths.map((path) => readFileSync(path, "base64"))));
}
