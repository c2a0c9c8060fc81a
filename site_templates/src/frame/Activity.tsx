import { useEffect, useState } from "preact/hooks";
import { activity, cancelAll } from "../engine/calls";
import { t } from "../state/language";

/** Work that ends sooner than this is not worth a notice. */
const NOTICE_AFTER_MS = 250;

/** Says what the reader is waiting for, and lets them call it off. */
export function Activity() {
  const work = activity.value;
  const [slow, setSlow] = useState(false);
  useEffect(() => {
    // The short delay on the way out bridges the gap between one call and the next.
    const timer = setTimeout(() => setSlow(!!work), work ? NOTICE_AFTER_MS : 50);
    return () => clearTimeout(timer);
  }, [!!work]);
  return (
    <div role="status">
      {work && (slow || work.waitingForPython) && (
        <div class="notice" data-activity>
          <span>{t(work.waitingForPython ? "frame.waiting" : "frame.working")}</span>
          {work.progress === null ? (
            <progress key="unknown" aria-label={t("frame.working")} />
          ) : (
            <progress key="known" aria-label={t("frame.working")} value={work.progress} />
          )}
          <button type="button" onClick={cancelAll}>
            {t("frame.cancel")}
          </button>
        </div>
      )}
    </div>
  );
}
