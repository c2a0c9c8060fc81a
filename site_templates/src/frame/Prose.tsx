/** The lesson of the current route, with its formulas typeset. */

import { useEffect, useRef } from "preact/hooks";
import { lessons } from "../boot";
import { typeset } from "../figures/Formula";
import { language } from "../state/language";
import { route } from "../state/route";

export function Prose() {
  const prose = useRef<HTMLDivElement>(null);
  const html = lessons.get(`${route.value}/${language.value}`) ?? "";
  useEffect(() => {
    for (const math of prose.current?.querySelectorAll<HTMLElement>(".math") ?? []) {
      typeset(math.dataset.tex ?? "", math, math.tagName === "DIV");
    }
  }, [html]);
  // The build wrote this HTML from Markdown with raw HTML switched off.
  return <div class="prose" ref={prose} dangerouslySetInnerHTML={{ __html: html }} />;
}
