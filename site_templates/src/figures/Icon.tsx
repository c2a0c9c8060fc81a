const STROKES = {
  play: "M6 4v12l10-6z",
  pause: "M7 4v12M13 4v12",
  back: "M12.5 4.5 7 10l5.5 5.5",
  forward: "M7.5 4.5 13 10l-5.5 5.5",
  first: "M5 4.5v11M14.5 4.5 9 10l5.5 5.5",
  last: "M15 4.5v11M5.5 4.5 11 10l-5.5 5.5",
  undo: "M7 4 3.5 7.5 7 11M4 7.5h8a4.25 4.25 0 0 1 0 8.5H8",
  redo: "m13 4 3.5 3.5L13 11M16 7.5H8a4.25 4.25 0 0 0 0 8.5h4",
  plus: "M10 4v12M4 10h12",
  minus: "M4 10h12",
  fit: "M3.5 7.5v-4h4M12.5 3.5h4v4M16.5 12.5v4h-4M7.5 16.5h-4v-4",
  close: "m5 5 10 10M15 5 5 15",
  theme: "M16.5 11.5A6.75 6.75 0 1 1 8.5 3.5a5.75 5.75 0 0 0 8 8z",
};

export type IconName = keyof typeof STROKES;

export function Icon({ icon }: { icon: IconName }) {
  return (
    <svg class="icon" viewBox="0 0 20 20" aria-hidden="true">
      <path d={STROKES[icon]} fill={icon === "play" ? "currentColor" : "none"} />
    </svg>
  );
}

interface Props {
  icon: IconName;
  label: string;
  disabled?: boolean;
  onClick: () => void;
}

export function IconButton({ icon, label, disabled, onClick }: Props) {
  return (
    <button
      type="button"
      class="quiet square"
      aria-label={label}
      title={label}
      disabled={disabled}
      onClick={onClick}
    >
      <Icon icon={icon} />
    </button>
  );
}
