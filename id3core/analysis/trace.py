"""The trace: a tree and all its working as plain JSON data."""

from collections.abc import Sequence
from dataclasses import asdict
from functools import lru_cache
from typing import Any

from id3core.analysis.candidates import Candidate, Working, working
from id3core.analysis.gaps import gap_code
from id3core.analysis.summary import summarise
from id3core.tree.measures import Counts, entropy, gini
from id3core.tree.model import Node, Tree
from id3core.tree.splits import Branch, Split, Subset

FORMAT = 1

Json = dict[str, Any]

_entropy = lru_cache(4096)(entropy)  # Most nodes of a large tree are small, and share their counts.
_gini = lru_cache(4096)(gini)


def trace(tree: Tree) -> Json:
    """The outline, with every node's detail added to it."""
    whole = outline(tree)
    for entry, (node, rows) in zip(whole["nodes"], tree.walk(), strict=True):
        entry.update(detail(tree, working(tree, node, rows)))
    return whole


def outline(tree: Tree) -> Json:
    """The tree without the working: enough to draw it."""
    table = tree.table
    return {
        "format": FORMAT,
        "target": table.target.name,
        "classes": list(table.target.values),
        "rows": len(table),
        "attributes": [{"name": attribute.name, "kind": attribute.kind} for attribute in table.attributes],
        "gaps": [attribute.name for attribute in table.attributes if gap_code(attribute) is not None],
        "options": asdict(tree.options),
        "criterion": tree.options.ranks_by,
        "pruning": tree.options.prunes_by,
        "summary": asdict(summarise(tree)),
        "nodes": [_node(tree, node) for node in tree.nodes],
    }


def detail(tree: Tree, work: Working) -> Json:
    """A node's rows, as indices into the sheet, and the working behind its choice."""
    table, chosen = tree.table, work.chosen
    return {
        "rows": [table.sheet_rows[row] for row in work.rows.numbers()],
        "weights": work.rows.weights() if tree.options.shares_missing else None,
        "average_gain": work.average_gain,
        "candidates": [_candidate(table.target.values, each) for each in work.candidates.values()],
        "ties": [each.split.attribute.name for each in work.best] if len(work.best) > 1 else [],
        "gain": chosen.gain if chosen else None,
    }


def _node(tree: Tree, node: Node) -> Json:
    return {
        "id": node.id,
        "parent": node.parent.id if node.parent else None,
        "branch": _branch(node.parent.split, node.branch) if node.parent else None,
        "counts": _by_class(tree.table.target.values, node.counts),
        "entropy": _entropy(tuple(node.counts)),
        "gini": _gini(tuple(node.counts)),
        "prediction": tree.prediction(node),
        "attribute": node.split.attribute.name if node.split else None,
        "threshold": node.split.threshold if node.split else None,
        "missing": _branch(node.split, node.split.missing) if node.split else None,
        "forced": node.forced,
        "stop": node.stop,
        "empty_branches": node.empty_branches,
    }


def _candidate(classes: Sequence[str], candidate: Candidate) -> Json:
    return {
        "attribute": candidate.split.attribute.name,
        "threshold": candidate.split.threshold,
        "gain": candidate.gain,
        "conditional_entropy": candidate.conditional_entropy,
        "score": candidate.score,
        "split_info": candidate.split_info,
        "gain_ratio": candidate.gain_ratio,
        "gini": candidate.gini,
        "known_share": candidate.known_share,
        "correction": candidate.correction,
        "excluded": candidate.excluded,
        "missing": _branch(candidate.split, candidate.split.missing),
        "subsets": [
            {
                "branch": _branch(candidate.split, branch),
                "counts": _by_class(classes, counts),
                "entropy": entropy(counts),
                "gini": gini(counts),
            }
            for branch, counts in candidate.subsets.items()
        ],
    }


def _branch(split: Split | None, branch: Branch | None) -> Branch | list[str] | None:
    return split.values_of(branch) if isinstance(split, Subset) and branch is not None else branch


def _by_class(classes: Sequence[str], counts: Counts) -> dict[str, float]:
    return dict(zip(classes, counts, strict=True))
