import { useEffect, useState } from "preact/hooks";
import { t } from "../state/language";
import { openFile, openText } from "../state/opening";
import { isTyping } from "./typing";

/** Lets a file be dropped anywhere on the page, and a table be pasted wherever no text is being typed. */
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
    addEventListener("paste", pasteTable, { signal: listening.signal });
    return () => listening.abort();
  }, []);
  return over ? <div class="drop-zone">{t("frame.drop")}</div> : null;
}

function pasteTable(event: ClipboardEvent): void {
  const text = event.clipboardData?.getData("text/plain") ?? "";
  if (!event.defaultPrevented && !isTyping(event) && text.trim().includes("\n")) void openText(text);
}
