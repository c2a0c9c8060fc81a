"""Making a grown tree smaller. Each method edits a copy of the tree, and yields its decisions as it goes."""

from dataclasses import replace

from id3core.errors import InputError
from id3core.table.table import Table
from id3core.tree.decisions import Decision
from id3core.tree.model import Tree
from id3core.tree.pruning.collapsing import collapse
from id3core.tree.pruning.cost_complexity import Link, prune_by_cost, weakest_links
from id3core.tree.pruning.editing import copied
from id3core.tree.pruning.error_based import prune_by_estimate
from id3core.tree.pruning.validated import pre_prune, prune_by_validation


def prune(grown: Tree, validation: Table | None = None) -> Tree:
    """The tree collapsed and pruned as its options say. `grown` is left as it was."""
    options = grown.options
    if options.prunes_by == "none" and options.algorithm != "c45":
        return grown
    tree, decisions = _collapsed(grown)
    if options.validates:
        if validation is None:
            raise InputError("pruning.no_validation_rows")
        decisions += (pre_prune if options.pruning == "pre" else prune_by_validation)(tree, validation)
    elif options.prunes_by == "error_based":
        decisions += prune_by_estimate(tree)
    elif options.prunes_by == "cost_complexity":
        decisions += prune_by_cost(tree)
    nodes = copied(tree.root)  # The decisions keep the nodes with the old ids.
    for place, node in enumerate(nodes):
        node.id = place
    used = validation if options.validates else None
    return replace(tree, nodes=nodes, unpruned=grown, decisions=decisions, validation=used)


def cost_complexity_path(tree: Tree) -> list[Link]:
    """The tree before pruning, and then after each cut that a rising alpha makes, down to the root."""
    return list(weakest_links(_collapsed(tree.unpruned or tree)[0]))


def _collapsed(grown: Tree) -> tuple[Tree, list[Decision]]:
    tree = replace(grown, nodes=copied(grown.root))
    return tree, list(collapse(tree)) if tree.options.algorithm == "c45" else []
