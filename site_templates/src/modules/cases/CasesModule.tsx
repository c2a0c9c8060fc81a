/** Case studies: the list of their questions, or the walk through the one that is the experiment. */

import "./module.css";
import { signal } from "@preact/signals";
import { isUntouched, unchangedCase } from "../../state/experiment";
import { recall, remember } from "../../state/preferences";
import { experiment, select, type View } from "../../state/store";
import { Gallery } from "./Gallery";
import { type PageId, STAGES } from "./replies";
import { Walk } from "./Walk";

/** Where the reader last was: `TABLE/PAGE`, or `TABLE/` for the list. */
const place = signal(recall("case") ?? "");

/** The experiment last walked through. It stays open whatever is changed in it. */
let walked: string | undefined;

function go(table: string, page: PageId | ""): void {
  place.value = `${table}/${page}`;
  remember("case", place.value);
  scrollTo(0, 0);
}

export function CasesModule({ view }: { view: View }) {
  const { source } = view.experiment;
  const [table, last] = place.value.split("/");
  const isCase = !!unchangedCase(view.experiment);
  // A link to a case opens it. The table as it usually opens is no case, and shows the list.
  const linked = isCase && !isUntouched(view.experiment) ? "data" : undefined;
  const resumed = isCase || walked === view.experiment.id || !isUntouched(view.experiment) ? last : undefined;
  const page = table === source.id ? STAGES.flat().find((each) => each === resumed) : linked;
  if (!experiment.value) return <div aria-busy />;
  if (!source.case || !page) return <Gallery view={view} onOpened={(id) => go(id, "data")} />;
  walked = view.experiment.id;
  const turn = (to: PageId | "") => {
    select(0);
    go(source.id, to);
  };
  return <Walk view={view} study={source.case} page={page} onTurn={turn} />;
}
