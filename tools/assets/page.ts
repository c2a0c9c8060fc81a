/** The page's own code: the app, a classic script for each lazy chunk, and the text of each worker. */

import { readdirSync } from "node:fs";
import { join } from "node:path";
import { type BuildOptions, build } from "esbuild";
import { type Assets, payloads, ROOT } from "./common";
import { katexFonts } from "./katex-fonts";
import { packageLicences } from "./package-licences";

const SOURCE = join(ROOT, "site_templates/src");

interface Bundle {
  js: string;
  css: string;
  inputs: string[];
}

export async function page(entry: string): Promise<Assets> {
  const app = await bundle(entry, { format: "iife" });
  const files: Assets["files"] = { "app.js": app.js, "app.css": app.css };
  const inputs = [...app.inputs];

  for (const [name, path] of entries("lazy", /^([\w-]+)\.tsx?$/)) {
    const chunk = await bundle(path, { format: "iife", globalName: "exports" });
    const handOver = `id3labDeliver("${name}.js",{exports,css:${JSON.stringify(chunk.css)}})`;
    files[`${name}.js`] = `(()=>{${chunk.js}${handOver}})();\n`;
    inputs.push(...chunk.inputs);
  }
  for (const [name, path] of entries("engine/workers", /^([\w-]+)\.worker\.ts$/)) {
    const worker = await bundle(path, { format: "esm" });
    Object.assign(files, payloads({ [`worker-${name}.js`]: `${worker.js}//# sourceURL=${name}.worker.js` }));
    inputs.push(...worker.inputs);
  }
  return { files, licences: packageLicences(inputs) };
}

/** The name that `pattern` captures and the path, for each matching file of a source folder. */
function entries(folder: string, pattern: RegExp): [string, string][] {
  return readdirSync(join(SOURCE, folder)).flatMap((file) => {
    const name = pattern.exec(file)?.[1];
    return name ? [[name, join(SOURCE, folder, file)]] : [];
  });
}

async function bundle(entry: string, options: BuildOptions): Promise<Bundle> {
  const { outputFiles, metafile } = await build({
    ...options,
    entryPoints: [entry],
    absWorkingDir: ROOT,
    tsconfig: "tsconfig.json",
    outdir: "unwritten",
    write: false,
    metafile: true,
    bundle: true,
    minify: true,
    target: "es2022",
    legalComments: "none",
    loader: { ".woff2": "dataurl" },
    plugins: [katexFonts],
  });
  const text = (suffix: string) => outputFiles.find(({ path }) => path.endsWith(suffix))?.text ?? "";
  return { js: text(".js"), css: text(".css"), inputs: Object.keys(metafile.inputs) };
}
