/** The Python libraries that the browser loads on first use. libraries.json pins them, by import name. */

import { execFileSync } from "node:child_process";
import { existsSync, mkdtempSync, readdirSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import pinned from "../libraries.json";
import { type Assets, cached, payloads, ROOT, readText } from "./common";
import { precompile } from "./precompile";

export async function libraries(): Promise<Assets> {
  const assets: Assets = { files: {}, licences: {} };
  for (const [name, requirements] of Object.entries(pinned)) {
    const { archive, licences } = await cached(name, requirements, () => fetchCompiled(requirements));
    if (Object.keys(licences).length < requirements.length) {
      throw new Error(`A wheel among ${requirements.join(", ")} holds no licence text.`);
    }
    Object.assign(assets.files, payloads({ [`library-${name}.js`]: archive }));
    Object.assign(assets.licences, licences);
  }
  return assets;
}

async function fetchCompiled(requirements: string[]): ReturnType<typeof precompile> {
  const { info } = JSON.parse(readText(ROOT, "node_modules/pyodide/pyodide-lock.json"));
  const folder = mkdtempSync(join(tmpdir(), "id3lab-wheels-"));
  const options = [
    "--quiet",
    "--disable-pip-version-check",
    "--no-deps",
    "--only-binary=:all:",
    `--python-version=${info.python}`,
    `--platform=pyemscripten_${info.abi_version}_${info.arch}`,
    `--dest=${folder}`,
  ];
  try {
    execFileSync(hostPython(), ["-m", "pip", "download", ...options, ...requirements], { stdio: "inherit" });
    return await precompile(readdirSync(folder).map((name) => join(folder, name)));
  } finally {
    rmSync(folder, { recursive: true });
  }
}

/** A Python with pip: the one that the build hook names, else the checkout's, else the system's. */
function hostPython(): string {
  const windows = process.platform === "win32";
  const own = join(ROOT, ".venv", windows ? "Scripts/python.exe" : "bin/python");
  return process.env.ID3LAB_PYTHON || (existsSync(own) ? own : windows ? "python" : "python3");
}
