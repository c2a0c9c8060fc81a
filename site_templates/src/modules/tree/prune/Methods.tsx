import { PRUNINGS, pruningOf, withPruning } from "../../../state/algorithm";
import { t } from "../../../state/language";
import { change, experiment } from "../../../state/store";

/** Every way to prune, a click each. `alpha` is where cost-complexity pruning starts. */
export function Methods({ alpha }: { alpha: number }) {
  const current = experiment.value && pruningOf(experiment.value.setup.options);
  return (
    <section class="pruning-part methods">
      <h2>{t("pruning.try")}</h2>
      {PRUNINGS.map((method) => (
        <button
          key={method}
          type="button"
          data-method={method}
          aria-pressed={method === current}
          onClick={() => method !== current && change((each) => withPruning(each, method, alpha))}
        >
          <b>{t(`pruning.method.${method}`)}</b>
          <span class="aside">{t(`pruning.about.${method}`)}</span>
        </button>
      ))}
    </section>
  );
}
