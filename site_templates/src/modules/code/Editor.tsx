/** A Python editor whose text is one of the learner's drafts. Read it with `draft(draftKey) ?? initial`. */

import type { ComponentChildren } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { loadChunk } from "../../engine/files";
import { Menu } from "../../figures/Menu";
import { draft, earlierDrafts, replaceDraft, setDraft } from "../../keeping/drafts";
import type { CodeEditor } from "../../lazy/editor";
import { report } from "../../state/alerts";
import { t } from "../../state/language";

interface Props {
  draftKey: string;
  /** The text until the learner changes it, and after a reset. */
  initial: string;
  /** The line to light and keep in sight, counted from 1. */
  line?: number | null;
  /** Ctrl+Enter. */
  onRun?: () => void;
  /** Stands above the text, before the reset button: usually `RunButtons`. */
  children?: ComponentChildren;
}

const PREVIEW = 600;

export function Editor(props: Props) {
  const { draftKey, initial, line, children } = props;
  const host = useRef<HTMLDivElement>(null);
  const latest = useRef(props);
  latest.current = props;
  const [editor, setEditor] = useState<CodeEditor>();
  const text = draft(draftKey) ?? initial;
  const label = t("code.editor");

  // An editor for each draft, so that undo never brings in another draft's text.
  useEffect(() => {
    let made: CodeEditor | undefined;
    let wanted = true;
    loadChunk<typeof import("../../lazy/editor")>("editor").then(({ createEditor }) => {
      if (!wanted || !host.current) return;
      made = createEditor(host.current, {
        text: draft(draftKey) ?? latest.current.initial,
        onChange: (typed) => setDraft(draftKey, typed),
        onRun: () => latest.current.onRun?.(),
      });
      setEditor(made);
    }, report);
    return () => {
      wanted = false;
      made?.destroy();
    };
  }, [draftKey]);
  useLayoutEffect(() => editor?.setText(text), [editor, text]);
  useLayoutEffect(() => editor?.setLabel(label), [editor, label]);
  useLayoutEffect(() => editor?.light(line ?? null), [editor, line]);

  const earlier = earlierDrafts(draftKey);
  const restore = (event: MouseEvent, version: string) => {
    (event.currentTarget as HTMLElement).closest("details")?.removeAttribute("open");
    replaceDraft(draftKey, version);
  };
  return (
    <div class="code-editor">
      <div class="code-tools">
        {children}
        <span class="group end">
          {earlier.length > 0 && (
            <Menu name="earlier" label={t("code.earlier")} badge={earlier.length}>
              {earlier.map((version) => (
                <div class="earlier-version" key={version}>
                  <pre>{excerpt(version, text)}</pre>
                  <button type="button" class="small" onClick={(event) => restore(event, version)}>
                    {t("code.restore")}
                  </button>
                </div>
              ))}
            </Menu>
          )}
          <button
            type="button"
            class="quiet"
            data-action="reset"
            disabled={text === initial}
            onClick={() => replaceDraft(draftKey, initial)}
          >
            {t("code.reset")}
          </button>
        </span>
      </div>
      <div class="code-text" ref={host} />
    </div>
  );
}

/** A few lines of a version, from the first in which it differs from the present text. */
function excerpt(version: string, present: string): string {
  const [lines, others] = [version.split("\n"), present.split("\n")];
  const first = Math.max(
    0,
    lines.findIndex((each, index) => each !== others[index]),
  );
  return lines
    .slice(first, first + 4)
    .join("\n")
    .slice(0, PREVIEW);
}
