import { Formula } from "../../../figures/Formula";
import { pick, t } from "../../../state/language";
import type { Working } from "./replies";

/** The figures that one decision compared. */
export function Arithmetic({ working }: { working?: Working }) {
  return (
    <section class="pruning-part arithmetic" data-arithmetic aria-busy={!working}>
      <h2>{t("pruning.working")}</h2>
      {working?.arithmetic.map(([caption, formula]) => (
        <div key={caption.en}>
          <p class="aside">{pick(caption)}</p>
          <Formula tex={formula} />
        </div>
      ))}
    </section>
  );
}
