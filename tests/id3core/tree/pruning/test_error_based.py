"""Collapsing and error-based pruning beside Weka's J48."""

import re

import pytest

from id3core.analysis.holdout import accuracy
from id3core.tree.fitting import fit
from id3core.tree.options import Options
from id3core.tree.pruning.estimates import estimated_errors
from tests.weka_j48 import LARGE, SMALL, j48_table, j48_tree, printed


def differences(tree, weka):
    """The paths at which the trees part. A leaf's class may differ only where classes tie."""
    found, pairs = [], [(tree.root, weka)]
    while pairs:
        ours, theirs = pairs.pop()
        if theirs.attribute is None:
            size, most = sum(ours.counts), max(ours.counts)
            same = (
                ours.split is None
                and (size, size - most) == pytest.approx((theirs.weight, theirs.errors), abs=0.0051)
                and ours.counts[tree.table.target.values.index(theirs.label)] == pytest.approx(most, abs=1e-6)
            )
        else:
            filled = {branch for branch, child in theirs.children.items() if child.children or child.weight}
            same = (
                ours.split is not None
                and ours.split.attribute.name == theirs.attribute
                and ours.split.threshold == pytest.approx(theirs.threshold, abs=1e-6)
                and filled <= ours.children.keys()
            )
            if same:
                pairs += [(child, theirs.children[branch]) for branch, child in ours.children.items()]
        if not same:
            found.append(ours.path)
    return found


def c45(table, pruned):
    return fit(table, Options(algorithm="c45", pruning=None if pruned else "none"))


@pytest.mark.parametrize("pruned", [False, True])
@pytest.mark.parametrize("name", SMALL + LARGE)
def test_c45_gives_the_tree_of_j48(name, pruned):
    table = j48_table(name)
    tree = c45(table, pruned)
    assert differences(tree, j48_tree(name, pruned)) == []
    if name in LARGE:
        weka = re.search(r"training data ===\s+Correctly Classified Instances +(\d+)", printed(name, pruned))
        assert accuracy(tree, table) == pytest.approx(int(weka[1]) / len(table), abs=0.005)


@pytest.mark.parametrize(("rows", "limit"), [(6, 0.206), (9, 0.143), (1, 0.750)])
def test_a_flawless_leaf_has_the_upper_limit_that_quinlan_prints(rows, limit):
    assert estimated_errors(rows, 0, 0.25) / rows == pytest.approx(limit, abs=5e-4)
