/** What a tree's algorithm measures, and what those measures are called. */

import type { Options, Outline, TreeNode } from "../engine/protocol";
import { bits, t } from "../state/language";

export const algorithmName = ({ algorithm }: Options): string => t(`figure.algorithms.${algorithm}`);

/** The short name of what ranks the splits. */
export const scoreName = ({ criterion }: Outline): string => t(`figure.scores.${criterion}`);

export const impuritySymbol = ({ criterion }: Outline): string => (criterion === "gini" ? "Gini" : "H");

/** How mixed a node is, by the tree's own measure: `H 0.940`. */
export const impurityOf = (tree: Outline, node: TreeNode): string =>
  `${impuritySymbol(tree)} ${bits(tree.criterion === "gini" ? node.gini : node.entropy)}`;
