import "./tabs.css";

interface Props<Id extends string> {
  tabs: readonly (readonly [id: Id, label: string])[];
  current: Id;
  onChoose: (id: Id) => void;
}

/** A module's views, one shown at a time. Arrow keys, Home and End move between them. */
export function Tabs<Id extends string>({ tabs, current, onChoose }: Props<Id>) {
  const move = (event: KeyboardEvent, from: number) => {
    const to = { ArrowLeft: from - 1, ArrowRight: (from + 1) % tabs.length, Home: 0, End: -1 }[event.key];
    const tab = to === undefined ? undefined : tabs.at(to);
    if (!tab) return;
    event.preventDefault();
    onChoose(tab[0]);
    const buttons = (event.currentTarget as HTMLElement).parentElement?.children;
    (buttons?.[tabs.indexOf(tab)] as HTMLElement | undefined)?.focus();
  };
  return (
    <div class="tabs" role="tablist">
      {tabs.map(([id, label], index) => (
        <button
          key={id}
          type="button"
          role="tab"
          data-tab={id}
          aria-selected={id === current}
          tabIndex={id === current ? 0 : -1}
          onClick={() => onChoose(id)}
          onKeyDown={(event) => move(event, index)}
        >
          {label}
        </button>
      ))}
    </div>
  );
}
