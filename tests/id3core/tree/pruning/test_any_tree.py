"""What holds of every pruning on every algorithm's tree."""

from dataclasses import replace

import pytest

from id3core.analysis.trace import outline, trace
from id3core.table.labels import Labels
from id3core.teaching import pruning as words
from id3core.tree.fitting import fit
from id3core.tree.grow import grow
from id3core.tree.options import Options
from tests.random_tables import random_case
from tests.tables import staircase, table_of

GROWTHS = [{}, {"fractional": True}, {"algorithm": "c45"}, {"algorithm": "cart"}]
PRUNINGS = ["pre", "reduced_error", "error_based", "cost_complexity"]


@pytest.mark.parametrize("pruning", PRUNINGS)
@pytest.mark.parametrize("growth", GROWTHS)
def test_a_pruned_tree_is_an_ordinary_tree_and_the_grown_one_is_left_alone(growth, pruning):
    actions = set()
    for seed in range(25):
        table = random_case(seed, sizes=(1, 5, 30, 90, 150)).table
        options = replace(Options(pruning=pruning, alpha=0.02), **growth)
        tree = fit(table, options, validation=table)
        assert outline(tree.unpruned) == outline(grow(table, options))
        assert [node["id"] for node in trace(tree)["nodes"]] == list(range(len(tree.nodes)))
        for node, rows in tree.walk():
            assert list(node.counts) == pytest.approx(list(rows.counts))
            assert node.depth == len(node.path)
            assert bool(node.split) == bool(node.children) == (node.stop is None)
        assert sum(sum(node.counts) for node in tree.nodes if not node.split) == pytest.approx(len(table))
        for decision in tree.decisions:
            actions.add(decision.action)
            assert words.verdict(tree, decision, Labels())["zh"]
            assert (words.outcome(tree, decision, Labels()) is None) == (decision.action == "keep")
            assert len(words.arithmetic(tree, decision)) >= 2
    assert "keep" in actions
    assert ("raise" in actions) == (pruning == "error_based")


@pytest.mark.parametrize("pruning", PRUNINGS)
def test_a_tree_deeper_than_the_recursion_limit_is_pruned(pruning):
    table = table_of(staircase(1100), ["x"])
    tree = fit(table, Options(pruning=pruning, alpha=0.01), validation=table)
    assert max(node.depth for node in tree.unpruned.nodes) > 1000
    assert tree.decisions
