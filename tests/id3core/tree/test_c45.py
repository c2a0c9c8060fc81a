"""C4.5's splits beside those of Weka's J48."""

import pytest

from id3core.tree.grow import grow
from id3core.tree.options import Options
from tests.weka_j48 import LARGE, SMALL, j48_table, j48_tree

C45 = Options(algorithm="c45")


def differences(tree, weka):
    """The paths at which our tree does not contain Weka's, which has been collapsed."""
    found, pairs = [], [(tree.root, weka)]
    while pairs:
        ours, theirs = pairs.pop()
        if theirs.attribute is None:
            size = sum(ours.counts)
            same = (size, size - max(ours.counts)) == pytest.approx(
                (theirs.weight, theirs.errors), abs=0.0051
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


@pytest.mark.parametrize("name", SMALL + LARGE)
def test_the_grown_tree_contains_the_unpruned_tree_of_j48(name):
    weka = j48_tree(name, pruned=False)
    assert differences(grow(j48_table(name), C45), weka) == []
