/** Choosing an algorithm and its pruning, so that the options always go together. */

import type { Options } from "../engine/protocol";
import { type Experiment, withOptions, withSetup } from "./experiment";

export type Algorithm = Options["algorithm"];
export type Criterion = NonNullable<Options["criterion"]>;
export type Pruning = NonNullable<Options["pruning"]>;

/** What each algorithm can split by, its own criterion first. */
export const CRITERIA: Record<Algorithm, Criterion[]> = {
  id3: ["gain", "gain_ratio", "gini"],
  c45: ["gain_ratio"],
  cart: ["gini", "gain"],
};

export const PRUNINGS: Pruning[] = ["none", "pre", "reduced_error", "error_based", "cost_complexity"];

/** An alpha of 0 cuts nothing, so choosing cost-complexity pruning starts from this. */
const FIRST_ALPHA = 0.01;

const ownPruning = (algorithm: Algorithm): Pruning => (algorithm === "c45" ? "error_based" : "none");

export const pruningOf = ({ algorithm, pruning }: Options): Pruning => pruning ?? ownPruning(algorithm);

export const validates = (options: Options): boolean => ["pre", "reduced_error"].includes(pruningOf(options));

export function withPruning(experiment: Experiment, pruning: Pruning, firstAlpha = FIRST_ALPHA): Experiment {
  const { algorithm, alpha } = experiment.setup.options;
  return withOptions(experiment, {
    pruning: pruning === ownPruning(algorithm) ? null : pruning,
    alpha: pruning === "cost_complexity" ? alpha || firstAlpha : 0,
  });
}

/** The algorithm brings its own criterion, and its own pruning unless the reader chose another. */
export function withAlgorithm(experiment: Experiment, algorithm: Algorithm): Experiment {
  const { pruning } = experiment.setup.options;
  return withOptions(experiment, {
    algorithm,
    criterion: null,
    fractional: false,
    pruning: pruning === ownPruning(algorithm) ? null : pruning,
  });
}

export const withValidation = (
  experiment: Experiment,
  change: Partial<Experiment["setup"]["validation"]>,
): Experiment => withSetup(experiment, { validation: { ...experiment.setup.validation, ...change } });
