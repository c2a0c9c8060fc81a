/** Runs precompile.py in the pinned Pyodide, under Node. */

import { readFileSync } from "node:fs";
import { loadPyodide } from "pyodide";
import { ROOT, readText } from "./common";

/** A function of precompile.py, in a fresh interpreter: which strings are interned shows in the bytecode. */
export async function precompiler(name: string): Promise<(input: unknown) => string> {
  const python = await loadPyodide({ env: { PYTHONHASHSEED: "0" } });
  python.runPython(readText(ROOT, "tools/assets/precompile.py"));
  return python.globals.get(name);
}

/** One base64 zip of bytecode from these zip files, and the licence texts they hold. */
export async function precompile(
  paths: string[],
): Promise<{ archive: string; licences: Record<string, string> }> {
  return JSON.parse((await precompiler("precompile"))(paths.map((path) => readFileSync(path, "base64"))));
}
