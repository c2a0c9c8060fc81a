/** The lesson of the current route, with its formulas typeset. */

import { useEffect, useRef } from "preact/hooks";
import { lessons } from "../boot";
import { typeset } from "../figures/Formula";
import { language } from "../state/language";
import { route } from "../state/route";

/** Horizontal rules cut a lesson into parts, for a module's tabs. A lesson with too few shows its last. */
export function Prose({ part }: { part?: number }) {
  const prose = useRef<HTMLDivElement>(null);
  const whole = lessons.get(`${route.value}/${language.value}`) ?? "";
  const html =
    part === undefined
      ? whole
      : (whole
          .split("<hr>")
          .slice(0, part + 1)
          .at(-1) ?? "");
  useEffect(() => {
    for (const math of prose.current?.querySelectorAll<HTMLElement>(".math") ?? []) {
      typeset(math.dataset.tex ?? "", math, math.tagName === "DIV");
    }
  }, [html]);
  // The build wrote this HTML from Markdown with raw HTML switched off.
  return <div class="prose" ref={prose} dangerouslySetInnerHTML={{ __html: html }} />;
}
