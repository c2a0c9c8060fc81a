import { useEffect, useState } from "preact/hooks";
import { t } from "../state/language";
import { openFile } from "../state/opening";

/** Lets a file be dropped anywhere on the page. */
export function DropZone() {
  const [over, setOver] = useState(false);
  useEffect(() => {
    const listening = new AbortController();
    const on = (type: "dragover" | "dragleave" | "drop", handle: (event: DragEvent) => void) =>
      addEventListener(
        type,
        (event) => {
          if (!event.dataTransfer?.types.includes("Files")) return;
          event.preventDefault();
          handle(event);
        },
        { signal: listening.signal },
      );
    on("dragover", () => setOver(true));
    on("dragleave", (event) => setOver(event.relatedTarget !== null));
    on("drop", (event) => {
      setOver(false);
      const file = event.dataTransfer?.files[0];
      if (file) void openFile(file);
    });
    return () => listening.abort();
  }, []);
  return over ? <div class="drop-zone">{t("frame.drop")}</div> : null;
}
