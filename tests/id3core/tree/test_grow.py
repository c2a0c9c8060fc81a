from dataclasses import replace
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from sklearn.tree import DecisionTreeClassifier

from id3core.analysis.trace import outline, trace
from id3core.errors import InputError
from id3core.tree.grow import grow
from id3core.tree.options import Forced, Options
from tests.id3core.tree import naive
from tests.random_tables import random_case
from tests.tables import staircase, table_named, table_of

SEEDS = st.integers(0, 10**6)
XOR = {"a": "ffTT", "b": "fTfT", "y": "nyyn"}


def described(tree):
    """A tree in the naive form."""
    return {
        node.path: (
            {label: n for label, n in zip(tree.table.target.values, node.counts, strict=True) if n},
            tree.prediction(node),
            node.split and (node.split.attribute.name, node.split.threshold),
            node.stop,
        )
        for node in tree.nodes
    }


@settings(max_examples=400)
@given(SEEDS)
def test_the_tree_is_that_of_a_naive_id3(seed):
    case = random_case(seed)
    assert described(grow(case.table, case.options)) == naive.id3(case.rows, case.numeric, case.options)


@pytest.mark.parametrize("kinds", [["few"], ["few", "many"]])
@pytest.mark.parametrize("seed", range(12))
def test_so_is_that_of_a_table_long_enough_for_its_masks_to_be_repacked(seed, kinds):
    case = random_case(seed, sizes=[1500], kinds=kinds)
    assert described(grow(case.table)) == naive.id3(case.rows, [], Options())


@settings(max_examples=150)
@given(SEEDS)
def test_forced_splits_regrow_as_in_a_naive_id3(seed):
    case, random, wishes = random_case(seed), Random(seed), []
    tree = grow(case.table, case.options)
    for _ in range(3):
        name = random.choice(case.names)
        threshold = random.choice([None, -0.5, 1.25, 999.0]) if name in case.numeric else None
        wishes.append(Forced(random.choice(tree.nodes).path, name, threshold))
        tree = grow(case.table, case.options, wishes)
    valid = {}
    for wish in wishes:  # A later wish replaces an earlier one only if it divides the node's rows.
        trial = valid | {wish.path: (wish.attribute, wish.threshold)}
        rows = case.rows
        splits = described(tree)
        if wish.path in splits:
            for depth, (_, branch) in enumerate(wish.path):
                rows = naive.divide(rows, *splits[wish.path[:depth]][2])[branch]
            if len(naive.divide(rows, wish.attribute, wish.threshold)) > 1:
                valid = trial
    assert described(tree) == naive.id3(case.rows, case.numeric, case.options, valid)


@settings(max_examples=100)
@given(SEEDS)
def test_the_trace_has_a_naive_id3s_rows_and_candidates_at_every_node(seed):
    case = random_case(seed)
    for node in trace(grow(case.table))["nodes"]:
        rows = [case.rows[row] for row in node["rows"]]
        assert node["entropy"] == pytest.approx(naive.entropy(rows), abs=1e-12)
        if node["stop"] != "pure":
            expected = [
                (pytest.approx(gain, abs=1e-12), *rest)
                for gain, *rest in naive.candidates(rows, case.numeric)
            ]
            assert [(c["gain"], c["attribute"], c["threshold"]) for c in node["candidates"]] == expected


@given(SEEDS)
def test_shuffling_the_rows_never_changes_the_tree(seed):
    case = random_case(seed)
    shuffled = replace(case, rows=Random(seed).sample(case.rows, len(case.rows)))
    assert outline(grow(shuffled.table, case.options)) == outline(grow(case.table, case.options))


@pytest.mark.parametrize("classes", [2, 3, 7])
@pytest.mark.parametrize("seed", range(8))
def test_the_root_threshold_is_scikit_learns(seed, classes):
    random = Random(seed)
    numbers = [random.randrange(4000) / 4 for _ in range(3000)]
    labels = [f"c{int(x * seed / 1000 + random.random() * classes) % classes}" for x in numbers]
    root = grow(table_of({"x": map(str, numbers), "y": labels}, ["x"]), Options(max_depth=1)).root
    peer = DecisionTreeClassifier(criterion="entropy", max_depth=1).fit([[x] for x in numbers], labels)
    assert root.split.threshold == peer.tree_.threshold[0]


@pytest.mark.parametrize("labels", ["abba", "abab", "abcabc", "aabbbbaa", "abccba"])
def test_of_tied_thresholds_the_lowest_wins(labels):
    rows = [{"x": float(x), "y": label} for x, label in enumerate(labels)]
    root = grow(table_of({"x": map(str, range(len(labels))), "y": labels}, ["x"])).root
    assert root.split.threshold == next(naive.candidates(rows, ["x"]))[2] < (len(labels) - 1) / 2


def test_xor_is_learned_unless_a_gain_is_demanded():
    assert [node.stop for node in grow(table_of(XOR)).nodes if not node.split] == ["pure"] * 4
    assert grow(table_of(XOR), Options(min_gain=1e-15)).root.stop == "min_gain"


def test_a_gain_equal_to_the_minimum_is_enough():
    assert grow(table_of({"a": "ffTT", "y": "nnyy"}), Options(min_gain=1)).root.split


def test_one_number_among_missing_cells_divides_the_rows():
    root = grow(table_of({"x": ["3", "3", "", ""], "y": "aabb"}, ["x"])).root
    assert (root.split.threshold, list(root.children), root.empty_branches) == (3, ["<=", ""], [">"])


def test_a_second_cut_on_a_number_has_no_empty_branch_for_missing():
    tree = grow(table_of({"x": ["1", "2", "3", ""], "y": "abab"}, ["x"]))
    assert [node.empty_branches for node in tree.nodes if node.split] == [[], []]


@pytest.mark.parametrize("pair", [("1", "1.0000000000000002"), ("1e308", "1.7e308"), ("5e-324", "1e-323")])
def test_a_threshold_separates_even_neighbouring_and_extreme_numbers(pair):
    root = grow(table_of({"x": pair, "y": "ab"}, ["x"])).root
    assert float(pair[0]) <= root.split.threshold < float(pair[1])


def test_a_table_without_attributes_is_one_leaf():
    assert [node.stop for node in grow(table_of({"y": "aab"})).nodes] == ["indivisible"]


def test_a_tree_may_be_deeper_than_the_recursion_limit():
    assert max(node.depth for node in grow(table_of(staircase(1100), ["x"])).nodes) == 1099


def test_progress_rises_to_one():
    heard = []
    grow(table_named("play_tennis"), progress=heard.append)
    assert heard == [rows / 14 for rows in (4, 7, 9, 12, 14)]


@pytest.mark.parametrize(
    "bad", [{"min_gain": -0.1}, {"min_gain": float("nan")}, {"max_depth": -1}, {"min_rows": -1}]
)
def test_an_impossible_option_is_refused(bad):
    with pytest.raises(InputError) as refusal:
        Options(**bad)
    assert refusal.value.key == f"tree.bad_{next(iter(bad))}"
