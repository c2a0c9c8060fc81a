/** What the parts of the bundle share: their shape, the payload format, and a cache for the slow ones. */

import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readdirSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { version } from "pyodide";

export const ROOT = fileURLToPath(new URL("../..", import.meta.url));
const RECIPES = join(ROOT, "tools/assets");
const CACHE = join(ROOT, "node_modules/.cache/id3lab");

export interface Assets {
  /** Text by logical file name. */
  files: Record<string, string>;
  /** Licence text by component. */
  licences: Record<string, string>;
}

export function readText(...path: string[]): string {
  return readFileSync(join(...path), "utf8");
}

/** Writes by way of `scratch`, so that a build running meanwhile never reads half a file. */
export function writeWhole(path: string, text: string, scratch: string): void {
  const partial = join(scratch, `.partial-${process.pid}`);
  writeFileSync(partial, text);
  renameSync(partial, path);
}

/** Classic scripts that hand each content to the page's `load(name)`. */
export function payloads(contents: Record<string, unknown>): Record<string, string> {
  const asEscape = (character: string) => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`;
  const ascii = (value: unknown) => JSON.stringify(value).replace(/[\u007f-\uffff]/g, asEscape);
  return Object.fromEntries(
    Object.entries(contents).map(([name, content]) => [
      name,
      `id3labDeliver(${ascii(name)},${ascii(content)});\n`,
    ]),
  );
}

/** What `make` gives, made again only when `input`, Pyodide's version or these scripts change. */
export async function cached<T>(label: string, input: unknown, make: () => Promise<T>): Promise<T> {
  const recipes = readdirSync(RECIPES)
    .filter((name) => /\.(ts|py)$/.test(name))
    .map((name) => readText(RECIPES, name));
  const key = createHash("sha256").update(JSON.stringify([input, version, recipes]));
  const path = join(CACHE, `${label}-${key.digest("hex").slice(0, 16)}.json`);
  if (!existsSync(path)) {
    console.error(`Preparing ${label} for the browser`);
    const made = JSON.stringify(await make());
    mkdirSync(CACHE, { recursive: true });
    writeWhole(path, made, CACHE);
  }
  return JSON.parse(readText(path));
}
