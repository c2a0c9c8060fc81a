import { useMemo, useRef } from "preact/hooks";
import { classColour, classShape } from "../../figures/classes";
import { t } from "../../state/language";

const ACROSS = 8;
const PITCH = 13;

interface Dot {
  label: number;
  place: number;
}

/** A hundred dots. When the mixture changes, as few as possible change class, and those are stirred in. */
export function Jar({ dots: wanted }: { dots: number[] }) {
  const last = useRef<Dot[]>([]);
  const dots = useMemo(() => remixed(last.current, wanted), [wanted.join()]);
  last.current = dots;
  return (
    <svg class="jar" viewBox="0 0 124 184" role="img" aria-label={t("entropy.mix.jar")}>
      <path class="glass" d="M20 3h84M24 3v8Q3 13 3 28v142q0 11 11 11h96q11 0 11-11V28q0-15-21-17V3" />
      {dots.map(({ label, place }, index) => {
        const row = Math.floor(place / ACROSS);
        const x = 13.5 + PITCH * ((place % ACROSS) + (row % 2) / 2);
        return (
          <path
            key={index}
            data-class={label}
            d={classShape(label)}
            style={{ fill: classColour(label), translate: `${x}px ${171 - 12 * row}px` }}
          />
        );
      })}
    </svg>
  );
}

function remixed(last: Dot[], wanted: number[]): Dot[] {
  const owed = [...wanted];
  const take = (label: number) => {
    const left = owed[label] ?? 0;
    if (left) owed[label] = left - 1;
    return left > 0;
  };
  const size = wanted.reduce((sum, each) => sum + each, 0);
  const dots = Array.from({ length: size }, (_, place) => ({ ...(last[place] ?? { label: -1, place }) }));
  for (const dot of dots.filter(({ label }) => !take(label))) {
    dot.label = owed.findIndex((left) => left > 0);
    take(dot.label);
    const other = dots[Math.floor(Math.random() * size)] as Dot;
    [dot.place, other.place] = [other.place, dot.place];
  }
  return dots;
}
