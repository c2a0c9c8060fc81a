/** A page that the teacher wrote. */

import "./lesson.css";
import { Prose } from "../../frame/Prose";
import { t } from "../../state/language";
import { route } from "../../state/route";

export function LessonPage() {
  return (
    <article class="lesson-page">
      <h1>{t(`${route.value}.title`)}</h1>
      <Prose />
    </article>
  );
}
