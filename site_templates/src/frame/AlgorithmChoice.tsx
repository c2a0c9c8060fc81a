import type { Options } from "../engine/protocol";
import {
  type Algorithm,
  CRITERIA,
  PRUNINGS,
  type Pruning,
  pruningOf,
  withAlgorithm,
  withPruning,
} from "../state/algorithm";
import { t } from "../state/language";
import { change } from "../state/store";

/** How the tree is grown, and how it is pruned. */
export function AlgorithmChoice({ options }: { options: Options }) {
  return (
    <>
      <select
        name="algorithm"
        aria-label={t("options.algorithm.label")}
        value={options.algorithm}
        onChange={({ currentTarget: { value } }) => change((each) => withAlgorithm(each, value as Algorithm))}
      >
        {Object.keys(CRITERIA).map((each) => (
          <option key={each} value={each}>
            {t(`options.algorithm.${each}`)}
          </option>
        ))}
      </select>
      <select
        name="pruning"
        aria-label={t("pruning.title")}
        value={pruningOf(options)}
        onChange={({ currentTarget: { value } }) => change((each) => withPruning(each, value as Pruning))}
      >
        {PRUNINGS.map((each) => (
          <option key={each} value={each}>
            {t(`pruning.method.${each}`)}
          </option>
        ))}
      </select>
    </>
  );
}
