import type { ComponentChildren } from "preact";
import { useEffect, useRef } from "preact/hooks";

interface Props {
  name: string;
  label: string;
  /** How many things inside deserve a look. */
  badge?: number | string;
  children: ComponentChildren;
}

/** A button that opens a small panel, which Escape or a press elsewhere closes. */
export function Menu({ name, label, badge, children }: Props) {
  const menu = useRef<HTMLDetailsElement>(null);
  useEffect(() => {
    const close = (event: Event) => {
      const details = menu.current;
      if (!details?.open) return;
      const byKey = event instanceof KeyboardEvent;
      if (byKey ? event.key !== "Escape" : details.contains(event.target as Node)) return;
      details.open = false;
      if (byKey) details.querySelector("summary")?.focus();
    };
    const listening = new AbortController();
    for (const type of ["pointerdown", "keydown"])
      addEventListener(type, close, { signal: listening.signal });
    return () => listening.abort();
  }, []);
  return (
    <details class="menu" data-menu={name} ref={menu}>
      <summary class="button">
        {label}
        {!!badge && <span class="badge">{badge}</span>}
      </summary>
      <div class="menu-panel">{children}</div>
    </details>
  );
}
