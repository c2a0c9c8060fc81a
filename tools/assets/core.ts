/**
 * Bytecode for the core, which spares the browser compiling it at every start. The builder still packs the
 * core's source: Python checks each file's hash, and passes over bytecode that is out of date.
 */

import { readdirSync } from "node:fs";
import { join, sep } from "node:path";
import { type Assets, cached, payloads, ROOT, readText } from "./common";
import { precompiler } from "./precompile";

/** The folders that the first request needs. The rest is compiled when it is first used. */
const AT_START = /^id3core\/(\w+|(api|locales|table|analysis|teaching)\/\w+|tree\/.+)\.py$/;

export async function core(): Promise<Assets> {
  const names = readdirSync(join(ROOT, "id3core"), { recursive: true, encoding: "utf8" })
    .map((name) => `id3core/${name.replaceAll(sep, "/")}`)
    .filter((name) => AT_START.test(name));
  const sources = JSON.stringify(
    Object.fromEntries(names.sort().map((name) => [name, readText(ROOT, name)])),
  );
  const archive = await cached("id3core", sources, async () => (await precompiler("caches"))(sources));
  return { files: payloads({ "id3core-bytecode.js": archive }), licences: {} };
}
