/** `npm run bundle`: writes the scripts, styles and licence texts that the builder puts in every site. */

import { mkdirSync, readdirSync, rmSync } from "node:fs";
import { join, resolve } from "node:path";
import { type Assets, ROOT, writeWhole } from "./assets/common";
import { core } from "./assets/core";
import { libraries } from "./assets/libraries";
import { page } from "./assets/page";
import { runtime } from "./assets/runtime";

const out = resolve(process.env.ID3LAB_ASSETS || join(ROOT, ".assets"));
// Tests name a page of their own, to try the engine alone.
const entry = resolve(process.argv[2] ?? join(ROOT, "site_templates/src/main.tsx"));

function replaceFolder(folder: keyof Assets, parts: Assets[], suffix = ""): void {
  const contents = new Map(
    parts.flatMap((part) => Object.entries(part[folder])).map(([name, text]) => [name + suffix, text]),
  );
  mkdirSync(join(out, folder), { recursive: true });
  for (const [name, text] of contents) writeWhole(join(out, folder, name), text, out);
  for (const name of readdirSync(join(out, folder))) {
    if (!contents.has(name)) rmSync(join(out, folder, name));
  }
}

try {
  const parts = await Promise.all([page(entry), runtime(), libraries(), core()]);
  claim(out);
  replaceFolder("files", parts);
  replaceFolder("licences", parts, ".txt");
} catch (error) {
  console.error(error instanceof Error ? error.message : error);
  process.exitCode = 1;
}

/** Refuses a folder that holds something else, since stale files are about to be removed from it. */
function claim(folder: string): void {
  const marker = ".id3lab-assets";
  mkdirSync(folder, { recursive: true });
  const names = readdirSync(folder);
  if (names.length && !names.includes(marker)) {
    throw new Error(`${folder} holds other files. Set ID3LAB_ASSETS to a new or empty folder.`);
  }
  writeWhole(join(folder, marker), "", folder);
}
