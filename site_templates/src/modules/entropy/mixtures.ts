/** Mixtures of classes as the core samples them. The page only chooses among them. */

interface Term {
  share: number;
  bits: number;
  tex: string;
}

export interface Mixture {
  terms: Term[];
  /** How many of the jar's dots each class has. */
  dots: number[];
  entropy: number;
  gini: number;
  kind: "pure" | "even" | "mixed";
  tex: string;
}

interface Sampled {
  terms: Term[];
  points: (Omit<Mixture, "terms"> & { terms: number[] })[];
  /** The entropy of the even mixture. */
  most: number;
}

export interface Family {
  /** The proportions that the other classes keep. */
  others: number[];
  dragged: number;
}

declare module "../../engine/protocol" {
  interface Methods {
    "entropy.mixture": [{ counts: number[] }, Sampled];
    "entropy.family": [Family, Sampled];
    "entropy.triangle": [NoArgs, Sampled & { steps: number; rings: { gini: number; shares: number[][] }[] }];
  }
}

/** A mixture that is marked on the plot, and what it is called. */
export interface Mark {
  name: string;
  mixture: Mixture;
}

const unpacked = new WeakMap<Sampled, Mixture[]>();

export function mixturesOf(sampled: Sampled | undefined): Mixture[] {
  if (!sampled) return [];
  const mixtures =
    unpacked.get(sampled) ??
    sampled.points.map((point) => ({ ...point, terms: point.terms.map((at) => sampled.terms[at] as Term) }));
  unpacked.set(sampled, mixtures);
  return mixtures;
}

export const sharesOf = ({ terms }: Mixture): number[] => terms.map(({ share }) => share);

export const shareOf = ({ terms }: Mixture, index: number): number => terms[index]?.share ?? 0;

/** With two classes there is only one family for each, whatever the weights. */
export const familyOf = (weights: number[], dragged: number): Family => ({
  others: weights.length === 2 ? [1] : weights.toSpliced(dragged, 1),
  dragged,
});

export function nearest(mixtures: Mixture[], distance: (mixture: Mixture) => number): Mixture | undefined {
  return mixtures.reduce(
    (best, each) => (best && distance(best) <= distance(each) ? best : each),
    mixtures[0],
  );
}
