"""C4.5's splits beside those of Weka's J48."""

from math import log2

import pytest

from id3core.analysis.candidates import working
from id3core.tree.grow import grow
from id3core.tree.options import Options
from tests.tables import table_of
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


def root_of(columns, numeric=()):
    tree = grow(table_of(columns, numeric), C45)
    return working(tree, tree.root)


def test_a_threshold_is_a_number_of_the_table_and_pays_for_the_others_tried():
    work = root_of({"x": ["1", "2", "3", "7", "8", "9"], "y": "pppqqq"}, ["x"])
    assert work.chosen.split.threshold == 3
    assert work.chosen.gain == pytest.approx(1 - log2(3) / 6)


def test_tiny_numbers_are_cut_like_any_others():
    work = root_of({"x": [f"{digit}e-9" for digit in "123789"], "y": "pppqqq"}, ["x"])
    assert work.chosen.split.threshold == 3e-9


def test_a_gain_below_the_average_is_passed_over():
    work = root_of(
        {"rare": "aa" + "b" * 18, "even": "cccccddddd" + "eeeeefffff", "y": "pppppppppq" + "qqqqpqqqqq"}
    )
    rare, even = work.candidates.values()
    assert (rare.excluded, even.excluded) == ("below_average", None)
    assert work.average_gain == pytest.approx((rare.gain + even.gain) / 2)


@pytest.mark.parametrize(
    ("cells", "labels", "stop"),
    [
        ("aab", "ppq", "few_rows"),
        ("aaab", "pppq", "few_rows"),
        ("aabb", "pqpq", "no_gain"),
        ("aabb", "ppqq", None),
    ],
)
def test_a_split_needs_two_rows_in_two_branches_and_some_gain(cells, labels, stop):
    assert root_of({"x": cells, "y": labels}).node.stop == stop
