"""What a tree's options measure, and what those measures are called."""

from collections.abc import Sequence

from id3core.analysis.candidates import assess, working
from id3core.locales import Text, say
from id3core.tree.measures import Counts, conditional_entropy, entropy, gini, gini_index
from id3core.tree.model import Node, Tree
from id3core.tree.options import Options
from id3core.tree.rows import Rows


def impurity(options: Options, counts: Counts) -> float:
    """How mixed some rows are: their Gini index if that ranks the splits, and otherwise their entropy."""
    return gini(counts) if options.ranks_by == "gini" else entropy(counts)


def mean_impurity(options: Options, subsets: Sequence[Counts]) -> float:
    """The subsets' impurities, each weighted by its share of the rows."""
    return gini_index(subsets) if options.ranks_by == "gini" else conditional_entropy(subsets)


def score_at(tree: Tree, node: Node, rows: Rows | None = None) -> float:
    """The score of the split that a node made."""
    if tree.options.ranks_by == "gain" and not tree.options.shares_missing:
        return node.gain
    if tree.options.algorithm != "c45" and node.split:
        return assess(node.split, rows or tree.rows_at(node), tree.options.ranks_by).score
    chosen = working(tree, node, rows).chosen  # Only the working knows the correction.
    assert chosen
    return chosen.score


def symbol(options: Options) -> str:
    """The impurity as formulas write it."""
    return "Gini" if options.ranks_by == "gini" else "H"


def terms(options: Options) -> dict[str, Text]:
    """The fields by which a sentence names the `algorithm`, its `score` and its `measure` of impurity."""
    return {
        "algorithm": say(f"terms.{options.algorithm}"),
        "score": say(f"terms.{options.ranks_by}"),
        "measure": say("terms.gini_index" if options.ranks_by == "gini" else "terms.entropy"),
    }


def as_grown(tree: Tree, node: Node) -> bool:
    """Whether a node has the rows, and any split, that it grew with. Raising a subtree changes them."""
    if tree.unpruned is None:
        return True
    grown = tree.unpruned.root
    for split, branch in node.steps():
        if grown.split != split or branch not in grown.children:
            return False
        grown = grown.children[branch]
    return node.split in (None, grown.split)
