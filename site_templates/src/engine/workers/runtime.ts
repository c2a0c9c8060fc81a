/** Pyodide started inside a worker from files held in memory. */

import type { loadPyodide, PyodideAPI } from "pyodide";
import type { Runtime } from "../messages";

/** Never contacted: `fetch` is answered from memory, and the sandbox allows no connection. */
const HOME = "https://pyodide.invalid/";

/** A running interpreter. */
export async function startRuntime({ scripts, gzippedWasm, stdlib }: Runtime): Promise<PyodideAPI> {
  const wasm = new Response(fromBase64(gzippedWasm)).body?.pipeThrough(new DecompressionStream("gzip"));
  const files = new Map([
    [`${HOME}pyodide.asm.wasm`, new Response(wasm, { headers: { "Content-Type": "application/wasm" } })],
    [`${HOME}python_stdlib.zip`, new Response(fromBase64(stdlib))],
  ]);
  globalThis.fetch = async (address) =>
    files.get(String(address)) ?? Promise.reject(new TypeError("offline"));
  const [loader, module] = await Promise.all([
    importText(scripts.loader, "pyodide.mjs"),
    importText(scripts.module, "pyodide.asm.mjs"),
  ]);
  return (loader.loadPyodide as typeof loadPyodide)({
    indexURL: HOME,
    lockFileContents: scripts.lock,
    createPyodideModule: module.default,
  });
}

/** Makes the packages in a base64 zip importable. */
export function install(python: PyodideAPI, archive: string): void {
  const extractDir = python.pyimport("sysconfig").get_path("purelib");
  python.unpackArchive(fromBase64(archive), "zip", { extractDir });
  python.pyimport("importlib").invalidate_caches();
}

/** A data URL, since WebKit reads no Blob here. The `sourceURL` keeps that URL out of stack frames. */
function importText(text: string, name: string) {
  return import(`data:text/javascript;charset=utf-8,${encodeURIComponent(`${text}\n//# sourceURL=${name}`)}`);
}

function fromBase64(text: string): Uint8Array<ArrayBuffer> {
  if (Uint8Array.fromBase64) return Uint8Array.fromBase64(text);
  const binary = atob(text);
  const bytes = new Uint8Array(binary.length);
  for (let index = 0; index < bytes.length; index++) bytes[index] = binary.charCodeAt(index);
  return bytes;
}
