import { useEffect } from "preact/hooks";
import { boot } from "../boot";
import { pythonStatus, restartPython } from "../engine/python";
import { language, t } from "../state/language";
import { HOME, route } from "../state/route";

export function Navigation() {
  useEffect(() => {
    // On a phone the modules are one line that scrolls.
    document
      .querySelector(".navigation li [aria-current]")
      ?.scrollIntoView({ block: "nearest", inline: "center" });
  }, [route.value, language.value]);
  return (
    <nav class="navigation" aria-label={t("frame.modules")}>
      <a
        class="brand"
        href="#/"
        aria-label={t("frame.title")}
        aria-current={route.value === HOME ? "page" : undefined}
      >
        <svg viewBox="0 0 32 32" aria-hidden="true">
          <path d="M7 25 16 7l9 18" />
          <circle cx="16" cy="7" r="5" fill="var(--accent)" />
          <circle cx="7" cy="25" r="5" fill="var(--class-0)" />
          <circle cx="25" cy="25" r="5" fill="var(--class-1)" />
        </svg>
        <span>{t("frame.title")}</span>
      </a>
      <ol>
        {boot.modules.map((id) => (
          <li key={id}>
            <a href={`#/${id}`} aria-current={id === route.value ? "page" : undefined}>
              {t(`${id}.title`)}
            </a>
          </li>
        ))}
      </ol>
      <footer>
        <span class={`python ${pythonStatus.value}`}>{t(`frame.python.${pythonStatus.value}`)}</span>
        {pythonStatus.value === "failed" && (
          <button type="button" class="link" onClick={restartPython}>
            {t("frame.python.retry")}
          </button>
        )}
        <a href="licences.txt">{t("frame.licences")}</a>
      </footer>
    </nav>
  );
}
