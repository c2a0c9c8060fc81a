"""Cost-complexity pruning beside scikit-learn's."""

from dataclasses import replace
from random import Random

import pytest
from sklearn.tree import DecisionTreeClassifier

from id3core.analysis.alphas import stages
from id3core.analysis.summary import summarise
from id3core.tree.fitting import fit
from id3core.tree.options import Options
from id3core.tree.pruning import cost_complexity_path, prune
from tests.tables import table_named, table_of


def points(seed):
    """Noisy classes. The depth is limited, because splits tie only where few rows are left."""
    random = Random(seed)
    rows = [[random.randrange(4096) / 8 for _ in range(3)] for _ in range(900)]
    labels = ["abc"[int((x + y + random.gauss(0, 200)) / 350) % 3] for x, y, _ in rows]
    columns = {name: [str(row[at]) for row in rows] for at, name in enumerate("uvw")}
    return rows, labels, table_of(columns | {"y": labels}, numeric=list("uvw"))


@pytest.mark.parametrize(("criterion", "theirs"), [("gini", "gini"), ("gain", "entropy")])
@pytest.mark.parametrize("seed", range(3))
def test_the_path_and_every_pruned_tree_are_those_of_scikit_learn(seed, criterion, theirs):
    rows, labels, table = points(seed)
    options = Options(0, 5, 40, algorithm="cart", criterion=criterion, pruning="cost_complexity")
    peer = DecisionTreeClassifier(criterion=theirs, max_depth=5, min_samples_split=40, random_state=0)
    expected = peer.cost_complexity_pruning_path(rows, labels)
    path = cost_complexity_path(fit(table, options))
    assert len(path) > 5
    assert [link.alpha for link in path] == pytest.approx(list(expected.ccp_alphas))
    assert [link.cost for link in path] == pytest.approx(list(expected.impurities))
    for alpha in expected.ccp_alphas:
        tree = fit(table, replace(options, alpha=float(alpha)))
        peer.set_params(ccp_alpha=alpha).fit(rows, labels)
        assert [sum(node.counts) for node in tree.nodes] == list(peer.tree_.n_node_samples)


@pytest.mark.parametrize("algorithm", ["id3", "c45", "cart"])
def test_each_stage_names_an_alpha_that_gives_its_tree(algorithm):
    tree = fit(table_named("south_german_credit"), Options(algorithm=algorithm, pruning="cost_complexity"))
    path = stages(tree)
    assert path[-1].leaves == 1
    for stage in path:
        pruned = prune(replace(tree.unpruned, options=replace(tree.options, alpha=stage.pick)))
        assert summarise(pruned).leaves == stage.leaves
