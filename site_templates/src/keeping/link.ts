/** For a table of the lab, the address holds the whole experiment: `#/tree?table=ID&changes=…`. */

import { effect } from "@preact/signals";
import { boot } from "../boot";
import type { Path } from "../engine/protocol";
import { PageError } from "../state/alerts";
import { type Experiment, isAsBuilt, isUntouched } from "../state/experiment";
import { route } from "../state/route";
import { builtSource, type Source } from "../state/sources";
import { experiment, selectedPath } from "../state/store";
import { type Changes, cellsDigest, FORMAT, isChanges, readVersioned } from "./format";
import { setAddress, tabInHistory } from "./tab";

const MOST_BYTES = 20_000_000;

export const linkInAddress = (): URLSearchParams | null => {
  const query = new URLSearchParams(location.hash.split("?")[1]);
  return query.has("table") ? query : null;
};

export async function readLink(query: URLSearchParams): Promise<[Source, Changes]> {
  const dataset = boot.datasets.find(({ id }) => id === query.get("table"));
  if (!dataset) throw new PageError("keeping.no_such_table", { table: query.get("table") ?? "" });
  const source = await builtSource(dataset);
  const packed = query.get("changes");
  const { setup } = (query.has("case") && source.case) || source;
  if (packed === null) return [source, { edits: [], setup, selected: [] }];
  const json = await unpack(packed).catch(() => Promise.reject(new PageError("keeping.broken_link")));
  const data: Record<string, unknown> = { edits: [], setup, ...readVersioned(json) };
  if (!isChanges(data)) throw new PageError("keeping.broken_link");
  if (data.cells && data.cells !== cellsDigest(source.table)) throw new PageError("keeping.table_changed");
  return [source, data as unknown as Changes];
}

export async function hashFor(current: Experiment, selected: Path, module: string): Promise<string> {
  const { source, edits, setup } = current;
  if (!source.dataset) return `#/${module}`;
  const query = new URLSearchParams({ table: source.dataset.id });
  if (isAsBuilt(current) && !isUntouched(current)) query.set("case", "1");
  if (selected.length || !isAsBuilt(current)) {
    // Edits go by row and column, so they only make sense on the very same cells.
    const cells = edits.length ? cellsDigest(source.table) : undefined;
    const changes = isAsBuilt(current) ? {} : { edits, setup, cells };
    query.set("changes", await pack(JSON.stringify({ format: FORMAT, selected, ...changes })));
  }
  return `#/${module}?${query}`;
}

/** Keeps the address in step with the experiment, and calls `follow` when the reader goes to another link. */
export function keepAddress(follow: (query: URLSearchParams) => void): void {
  let latest: Promise<string> | undefined;
  const rewrite = () => {
    const [current, selected, module] = [experiment.value, selectedPath.value, route.value];
    const mine = current ? hashFor(current, selected, module) : undefined;
    latest = mine;
    void mine?.then((hash) => latest === mine && setAddress(hash));
  };
  effect(rewrite);
  addEventListener("hashchange", () => {
    const query = linkInAddress();
    if (query && !tabInHistory()) follow(query);
    else rewrite();
  });
}

async function pack(text: string): Promise<string> {
  const stream = new Blob([text]).stream().pipeThrough(new CompressionStream("deflate"));
  const bytes = new Uint8Array(await new Response(stream).arrayBuffer());
  const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
  return base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
}

async function unpack(packed: string): Promise<string> {
  const bytes = Uint8Array.from(atob(packed.replaceAll("-", "+").replaceAll("_", "/")), (each) =>
    each.charCodeAt(0),
  );
  const reader = new Blob([bytes]).stream().pipeThrough(new DecompressionStream("deflate")).getReader();
  const chunks: BlobPart[] = [];
  for (let size = 0; size <= MOST_BYTES; ) {
    const { value } = await reader.read();
    if (!value) return new Blob(chunks).text();
    chunks.push(value);
    size += value.length;
  }
  throw new RangeError();
}
