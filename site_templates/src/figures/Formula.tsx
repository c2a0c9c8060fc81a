import { useLayoutEffect, useRef } from "preact/hooks";
import { loadChunk } from "../engine/files";
import { report } from "../state/alerts";

type Typesetter = typeof import("../lazy/math");

let typesetter: Typesetter | undefined;

/** Typesets into an element: at once, or when the typesetter has loaded. */
export function typeset(tex: string, element: HTMLElement, display = false): void {
  if (typesetter) {
    typesetter.render(tex, element, display);
    return;
  }
  loadChunk<Typesetter>("math").then((loaded) => {
    typesetter = loaded;
    loaded.render(tex, element, display);
  }, report);
}

/** A formula from the core. It breaks across lines at its operators. */
export function Formula({ tex }: { tex: string }) {
  const element = useRef<HTMLSpanElement>(null);
  useLayoutEffect(() => {
    if (element.current) typeset(tex, element.current);
  }, [tex]);
  return <span class="formula" ref={element} />;
}
