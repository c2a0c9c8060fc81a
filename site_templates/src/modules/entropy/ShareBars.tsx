import { classColour, Swatch } from "../../figures/classes";
import { t } from "../../state/language";
import type { Mixture } from "./mixtures";

const MOST_LABELLED = 12;

/** A bar for each class, as tall as its share. Even bars mean high entropy. */
export function ShareBars({ mixture: { terms } }: { mixture: Mixture }) {
  const tallest = Math.max(2 / terms.length, ...terms.map(({ share }) => share));
  const labelled = terms.length <= MOST_LABELLED;
  return (
    <div class="share-bars" data-plot="bars" role="img" aria-label={t("entropy.mix.bars")}>
      {terms.map(({ share }, index) => (
        <span key={index}>
          {labelled && `${Math.round(100 * share)}%`}
          <span style={{ height: `${(44 * share) / tallest}px`, background: classColour(index) }} />
          {labelled && <Swatch index={index} />}
        </span>
      ))}
    </div>
  );
}
