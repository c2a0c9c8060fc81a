"""CART beside scikit-learn and brute force."""

from fractions import Fraction
from itertools import combinations
from random import Random

import numpy as np
import pytest
from sklearn.tree import DecisionTreeClassifier

from id3core.analysis.candidates import working
from id3core.tree.grow import grow
from id3core.tree.options import Options
from id3core.tree.predict import predict
from tests.tables import table_of

CART = Options(algorithm="cart")


def impurity_left(labels, goes_left, criterion="gini"):
    total = 0.0
    for side in (labels[goes_left], labels[~goes_left]):
        shares = np.unique(side, return_counts=True)[1] / len(side)
        total += len(side) * (1 - shares @ shares if criterion == "gini" else -shares @ np.log2(shares))
    return total / len(labels)


def numeric_case(seed):
    random = np.random.default_rng(seed)
    size, width = random.choice([10, 40, 150]), random.integers(1, 5)
    numbers = random.integers(0, random.choice([3, 12, 1000]), (size, width)).astype(float)
    labels = (numbers[:, 0] // 2 * (random.random(size) < 0.6)).astype(int) % random.choice([2, 2, 3, 5])
    numbers[random.random(numbers.shape) < random.choice([0, 0, 0.25])] = np.nan
    columns = {f"x{at}": ["" if np.isnan(x) else str(x) for x in numbers[:, at]] for at in range(width)}
    return numbers, labels, table_of(columns | {"y": map(str, labels)}, list(columns))


@pytest.mark.parametrize("criterion", ["gini", "entropy"])
@pytest.mark.parametrize("seed", range(30))
def test_every_split_is_scikit_learns_or_ties_with_it(seed, criterion):
    numbers, labels, table = numeric_case(seed)
    tree = grow(table, Options(algorithm="cart", criterion="gini" if criterion == "gini" else "gain"))
    for node, rows in tree.walk():
        if node.stop == "pure":
            continue
        here, classes = numbers[rows.numbers()], labels[rows.numbers()]
        stump = DecisionTreeClassifier(criterion=criterion, max_depth=1, random_state=0).fit(here, classes)
        if stump.tree_.node_count == 1:
            assert node.stop == "indivisible"
            continue
        ours = np.isin(rows.numbers(), rows.divide(node.split)["<="].numbers())
        theirs = impurity_left(classes, stump.apply(here) == 1, criterion)
        assert impurity_left(classes, ours, criterion) == pytest.approx(theirs, abs=1e-9)


@pytest.mark.parametrize("classes", [2, 4])
def test_without_ties_the_tree_is_scikit_learns(classes):
    random = np.random.default_rng(classes)
    numbers = random.integers(0, 10_000, (2000, 4)).astype(float)
    labels = (numbers[:, :2].sum(axis=1) + random.normal(0, 3000, 2000)).astype(int) // 5000 % classes
    columns = {str(at): map(str, numbers[:, at]) for at in range(4)}
    tree = grow(table_of(columns | {"y": map(str, labels)}, list(columns)), Options(0, 5, 100, "cart"))
    peer = (
        DecisionTreeClassifier(max_depth=5, min_samples_split=100, random_state=0).fit(numbers, labels).tree_
    )
    ours = [(int(n.split.attribute.name), n.split.threshold) if n.split else (-2, -2) for n in tree.nodes]
    assert ours == list(zip(peer.feature, peer.threshold, strict=True))


@pytest.mark.parametrize("seed", range(60))
def test_the_subset_is_the_best_of_all_subsets(seed):
    random = Random(seed)
    classes = random.choice(["pq", "pqr", "pqrst"])
    values = ["", *"abcdefghijk"][random.randrange(2) :][: random.randint(2, 12 if classes == "pq" else 10)]
    cells, labels = (
        np.array(values + random.choices(values, k=50)),
        np.array(random.choices(classes, k=50 + len(values))),
    )
    tree = grow(table_of({"x": cells.tolist(), "y": labels.tolist()}), Options(max_depth=1, algorithm="cart"))
    sides = (side for size in range(1, len(values) // 2 + 1) for side in combinations(values, size))
    least = min(impurity_left(labels, np.isin(cells, side)) for side in sides)
    assert working(tree, tree.root).chosen.gini == pytest.approx(least)


def test_many_values_and_classes_still_set_a_class_apart():
    labels = [("p", "q", "r", "q")[at % 4] for at in range(40)]
    tree = grow(table_of({"x": [f"v{at}" for at in range(40)], "y": labels}), CART)
    assert sorted(tuple(node.counts) for node in tree.root.children.values()) == [(0, 20, 0), (10, 0, 10)]
    assert [node.split.attribute.name for node in tree.nodes if node.split] == ["x", "x"]


def test_the_tennis_root_parts_overcast_from_the_rest():
    outlook = ["sunny"] * 5 + ["overcast"] * 4 + ["rain"] * 5
    tree = grow(table_of({"outlook": outlook, "y": "nnnyy" + "yyyy" + "yyynn"}), CART)
    assert list(tree.root.children) == ["overcast", "rain\nsunny"]
    assert working(tree, tree.root).chosen.gini == pytest.approx(Fraction(5, 14))
    assert predict(tree, {}).path[1].branch == "rain\nsunny"
    assert predict(tree, {"outlook": "snow"}).fallback == "unseen_value"


@pytest.mark.parametrize(("cells", "numeric"), [("aabbbb", []), ("112222", ["x"])])
def test_gaps_join_the_side_of_their_class_even_if_it_is_smaller(cells, numeric):
    tree = grow(table_of({"x": [*cells, ""], "y": "ppqqqqp"}, numeric), CART)
    assert [tuple(node.counts) for node in tree.nodes] == [(3, 4), (3, 0), (0, 4)]
    assert predict(tree, {}).label == "p"
