/** One request to `id3core.api`, sent again with whatever the core turns out to need. */

import { Cancelled, CoreError, EngineFailure } from "./errors";
import { load } from "./files";
import type { LabWorker } from "./python";

export interface Question {
  /** JSON for `id3core.api.answer`. */
  request: string;
  attachment?: Uint8Array;
  table?: () => unknown;
  isWanted(): boolean;
  onProgress(fraction: number): void;
}

type Need = { need: "table" } | { need: "library"; name: string };
type Reply = { result: unknown } | { error: CoreError["text"]; key: string } | Need;

/** The core's result, or a rejection with its refusal. */
export async function ask(worker: LabWorker, question: Question): Promise<unknown> {
  const { request, table, isWanted, onProgress } = question;
  const supplied = new Set<string>();
  let { attachment } = question;
  while (isWanted()) {
    const reply: Reply = JSON.parse(await worker.send({ kind: "answer", request, attachment }, onProgress));
    if ("error" in reply) throw new CoreError(reply.error, reply.key);
    if (!("need" in reply)) return reply.result;

    const needed = reply.need === "library" ? `library-${reply.name}` : reply.need;
    if (supplied.has(needed)) throw new EngineFailure(`${needed} asked for twice`);
    supplied.add(needed);
    if (reply.need === "library") await worker.send({ kind: "install", archive: await load(`${needed}.js`) });
    else if (table) attachment = new TextEncoder().encode(JSON.stringify(await table()));
    else throw new EngineFailure("table asked for but not given");
  }
  throw new Cancelled();
}
