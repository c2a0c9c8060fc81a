"""C4.5's error-based pruning with subtree raising (Quinlan, 1993), as Weka's J48 does it."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import count

from id3core.tree.decisions import Action, Decision
from id3core.tree.measures import Counts
from id3core.tree.model import Node, Tree
from id3core.tree.pruning.editing import copied, decide, errors
from id3core.tree.pruning.estimates import estimated_errors
from id3core.tree.pruning.raising import leaves_if_raised, raise_into
from id3core.tree.rows import Rows

ALLOWANCE = 0.1
"""The simpler tree wins even if it is expected to make this many more errors."""
SLACK = 1e-6
"""Weights and estimates this close are equal."""


def prune_by_estimate(tree: Tree) -> Iterator[Decision]:
    """From the leaves up, replace a subtree by a leaf or its largest branch, if expected to do as well."""
    confidence, new_ids = tree.options.confidence, count(len(tree.nodes))
    estimates: dict[Node, float] = {}
    waiting = [(tree.root, tree.rows, False)]
    while waiting:
        node, rows, children_done = waiting.pop()
        if not node.split:
            estimates[node] = _estimate(node.counts, confidence)
        elif not children_done:
            waiting.append((node, rows, True))
            subsets = reversed(rows.divide(node.split).items())
            waiting += ((node.children[branch], subset, False) for branch, subset in subsets)
        else:
            largest = _largest_branch(node)
            decision = _weigh(node, largest, rows, estimates, confidence)
            estimates[node] = decision.as_leaf if decision.action == "cut" else decision.as_subtree
            if decision.action == "raise":
                raise_into(node, largest, rows, new_ids)
                decision = replace(decision, raised=largest.id, regrown=copied(node))
                waiting.append((node, rows, False))  # It has new rows, so it is pruned again.
            yield decision


def _weigh(
    node: Node, largest: Node, rows: Rows, estimates: dict[Node, float], confidence: float
) -> Decision:
    parts = [estimates[child] for child in node.children.values()]
    as_leaf, as_subtree = _estimate(node.counts, confidence), sum(parts)
    raised_leaves = leaves_if_raised(largest, rows) if largest.split else ()
    raised_parts = [_estimate(counts, confidence) for counts in raised_leaves]
    as_raised = sum(raised_parts, 0.0) if raised_parts else None
    best_tree = as_subtree if as_raised is None else min(as_subtree, as_raised)
    action: Action = "keep"
    if as_leaf < best_tree + ALLOWANCE + SLACK:
        action = "cut"
    elif as_raised is not None and as_raised < as_subtree + ALLOWANCE + SLACK:
        action = "raise"
    return decide("error_based", action, node, as_leaf, as_subtree, parts=parts, raised_parts=raised_parts)


def _estimate(counts: Counts, confidence: float) -> float:
    return estimated_errors(sum(counts), errors(counts), confidence)


def _largest_branch(node: Node) -> Node:
    """The child with the most rows; of equals, the last."""
    most = max(sum(child.counts) for child in node.children.values())
    return next(child for child in reversed(node.children.values()) if sum(child.counts) > most - SLACK)
