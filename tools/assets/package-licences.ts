/** The licence texts of the npm packages that a bundle draws on. */

import { readdirSync } from "node:fs";
import { join } from "node:path";
import { ROOT, readText } from "./common";

/** Licence text by component, for the input paths in esbuild's metafile. */
export function packageLicences(inputs: string[]): Record<string, string> {
  const licences: Record<string, string> = {};
  for (const input of inputs) {
    const [folder, name] = /^.*node_modules\/((?:@[^/]+\/)?[^/]+)/.exec(input) ?? [];
    if (!folder || !name) continue;
    licences[name.replace("@", "").replace("/", "-")] ??= licenceIn(join(ROOT, folder));
    // The fonts are not under the licence of the package that carries them.
    if (/KaTeX_.*\.woff2$/.test(input)) {
      licences["KaTeX fonts"] ??= readText(ROOT, "tools/licences/KaTeX-fonts.txt");
    }
  }
  return licences;
}

function licenceIn(folder: string): string {
  const names = readdirSync(folder).filter((name) => /^(licen[cs]e|copying|notice)/i.test(name));
  if (!names.length) throw new Error(`${folder} is bundled but holds no licence text.`);
  return names
    .sort()
    .map((name) => readText(folder, name))
    .join("\n\n");
}
