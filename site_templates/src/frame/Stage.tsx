/** The layout of every module: a large figure that stays in view, and a narrow column that scrolls past it. */

import "./stage.css";
import type { ComponentChildren } from "preact";
import { useRef } from "preact/hooks";
import { t } from "../state/language";
import { route } from "../state/route";
import type { View } from "../state/store";
import { IdentifierNote } from "./IdentifierNote";
import { Prose } from "./Prose";

interface Props {
  view: View;
  /** Stands on the title's line: a summary, or the module's tabs. */
  heading?: ComponentChildren;
  /** Stands above the lesson in the narrow column. */
  side?: ComponentChildren;
  /** Which part of the lesson belongs to the tab in view; without it, the whole lesson. */
  part?: number;
  children: ComponentChildren;
}

export function Stage({ view, heading, side, part, children }: Props) {
  const lesson = useRef<HTMLElement>(null);
  return (
    <div class="stage">
      <section class="stage-figure">
        <header>
          <h1>{t(`${route.value}.title`)}</h1>
          {heading}
          <button type="button" class="link" onClick={() => lesson.current?.scrollIntoView()}>
            {t("frame.to_lesson")}
          </button>
        </header>
        <IdentifierNote view={view} />
        {children}
      </section>
      <div class="stage-side">
        {side}
        <article class="lesson" ref={lesson}>
          <h2>{t("frame.lesson")}</h2>
          <Prose part={part} />
        </article>
      </div>
    </div>
  );
}
