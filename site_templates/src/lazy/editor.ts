/** CodeMirror, set up for Python. Load with `loadChunk<typeof import("../lazy/editor")>("editor")`. */

import { defaultKeymap, history, historyKeymap, indentWithTab } from "@codemirror/commands";
import { pythonLanguage } from "@codemirror/lang-python";
import { bracketMatching, indentOnInput, indentUnit, syntaxHighlighting } from "@codemirror/language";
import { Annotation, Compartment, EditorState } from "@codemirror/state";
import { Decoration, EditorView, keymap, lineNumbers } from "@codemirror/view";
import { classHighlighter } from "@lezer/highlight";

export interface CodeEditor {
  /** Replaces the text without calling `onChange`. */
  setText(text: string): void;
  setLabel(label: string): void;
  /** Lights a line, counted from 1, and scrolls the editor to it. */
  light(line: number | null): void;
  destroy(): void;
}

interface Options {
  text: string;
  onChange(text: string): void;
  onRun(): void;
}

const fromOutside = Annotation.define<boolean>();
const LIT = Decoration.line({ class: "lit-line" });

export function createEditor(parent: HTMLElement, { text, onChange, onRun }: Options): CodeEditor {
  const [label, lit] = [new Compartment(), new Compartment()];
  const run = () => {
    onRun();
    return true;
  };
  const extensions = [
    lineNumbers(),
    history(),
    pythonLanguage,
    indentUnit.of("    "),
    indentOnInput(),
    bracketMatching(),
    syntaxHighlighting(classHighlighter),
    keymap.of([{ key: "Mod-Enter", run }, ...defaultKeymap, ...historyKeymap, indentWithTab]),
    label.of([]),
    lit.of([]),
    EditorView.updateListener.of(({ docChanged, transactions, state }) => {
      if (docChanged && !transactions.some((each) => each.annotation(fromOutside)))
        onChange(state.doc.toString());
    }),
  ];
  const view = new EditorView({ parent, state: EditorState.create({ doc: text, extensions }) });
  return {
    setText(insert) {
      if (insert === view.state.doc.toString()) return;
      view.dispatch({
        changes: { from: 0, to: view.state.doc.length, insert },
        annotations: fromOutside.of(true),
      });
    },
    setLabel(name) {
      const attributes = EditorView.contentAttributes.of({ "aria-label": name, tabindex: "0" });
      view.dispatch({ effects: label.reconfigure(attributes) });
    },
    light(line) {
      const start = ({ doc }: EditorState) =>
        line && line > 0 && line <= doc.lines ? [doc.line(line).from] : [];
      const marks = EditorView.decorations.compute(["doc"], (state) =>
        Decoration.set(start(state).map((from) => LIT.range(from))),
      );
      view.dispatch({ effects: lit.reconfigure(marks) });
      // CodeMirror's own scrolling would move the page as well, away from the player on a phone.
      for (const from of start(view.state)) {
        const { top, bottom } = view.lineBlockAt(from);
        const { scrollTop, clientHeight } = view.scrollDOM;
        const hidden = top < scrollTop || bottom + (bottom - top) > scrollTop + clientHeight;
        if (hidden) view.scrollDOM.scrollTop = top - clientHeight / 2;
      }
    },
    destroy: () => view.destroy(),
  };
}
