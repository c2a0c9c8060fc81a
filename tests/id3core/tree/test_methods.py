"""What holds for every algorithm and criterion."""

from dataclasses import replace
from itertools import pairwise
from random import Random

import pytest

from id3core.analysis.candidates import assess, working
from id3core.errors import InputError
from id3core.table.inference import adjusted, infer
from id3core.table.preparing import prepare
from id3core.table.sheet import Sheet, TextColumn
from id3core.tree.codes import settings_for
from id3core.tree.grow import grow
from id3core.tree.methods import method_for
from id3core.tree.options import Forced, Options
from id3core.tree.predict import predict
from tests.random_tables import random_case
from tests.tables import staircase, table_named, table_of

WAYS = [
    {"algorithm": "c45"},
    {"algorithm": "cart"},
    {"algorithm": "cart", "criterion": "gain"},
    {"criterion": "gain_ratio"},
    {"criterion": "gini"},
    {"fractional": True},
    {"fractional": True, "criterion": "gini"},
    {"fractional": True, "criterion": "gain_ratio"},
]
each_way = pytest.mark.parametrize("way", WAYS, ids=lambda way: "-".join(map(str, way.values())))


def shape(tree):
    return [
        (node.path, list(node.counts), node.stop, node.split and (node.split.threshold, node.split.missing))
        for node in tree.nodes
    ]


@each_way
def test_shuffling_the_rows_changes_no_tree(way):
    for seed in range(60):
        case = random_case(seed, sizes=(8, 30, 90))
        options = replace(case.options, **way)
        before = shape(grow(case.table, options))
        Random(seed).shuffle(case.rows)
        assert shape(grow(case.table, options)) == before


@each_way
def test_the_quick_scores_are_those_of_the_textbook_formulas(way):
    for seed in range(60):
        table = random_case(seed).table
        tree = grow(table, Options(**way))
        method = method_for(table, tree.options)
        for node, rows in tree.walk():
            work = working(tree, node, rows)
            assert sum(rows.weights()) == pytest.approx(sum(node.counts))
            scores = method.scores(rows, table.attributes)
            for attribute, candidate in work.candidates.items():
                assert candidate.excluded or candidate.score == pytest.approx(scores[attribute], abs=1e-8)
            if node.split:
                assert work.chosen is work.best[0] is work.ranking[0]
                assert sum(sum(each.counts) for each in node.children.values()) == pytest.approx(rows.size)


@pytest.mark.parametrize("way", [way for way in WAYS if way.get("algorithm") != "c45"], ids=str)
def test_no_threshold_beats_the_one_found(way):
    for seed in range(25):
        table = random_case(seed, sizes=(13, 40), kinds=["number"]).table
        tree = grow(table, Options(max_depth=3, **way))
        method = method_for(table, tree.options)
        measure = "gini" if tree.options.ranks_by == "gini" else "gain"
        for node, rows in tree.walk():
            for attribute, found in working(tree, node, rows).candidates.items():
                codes = sorted({attribute.codes[row] for row in rows.numbers()} - {len(attribute.values)})
                for code, _ in pairwise(codes):
                    other = assess(method.cut_at(rows, attribute, attribute.values[code]), rows, measure)
                    if min(map(sum, other.subsets.values())) >= 1:
                        assert other.score <= assess(found.split, rows, measure).score + 1e-9


@each_way
def test_probabilities_add_up_and_favour_the_answer(way):
    for seed in range(30):
        case = random_case(seed)
        tree = grow(case.table, Options(**way))
        for sample in case.samples(Random(seed), 10):
            answer = predict(tree, sample)
            assert sum(answer.probabilities) == pytest.approx(1)
            chance = answer.probabilities[tree.table.target.values.index(answer.label)]
            assert chance == pytest.approx(max(answer.probabilities), abs=1e-6)


@each_way
def test_forced_splits_override_the_limits(way):
    table = table_named("iris")
    length, width, *_ = (attribute.name for attribute in table.attributes)
    forced = [Forced((), width, 3.0), Forced(((width, "<="),), length)]
    tree = grow(table, Options(max_depth=0, **way), forced)
    assert [(node.forced, node.depth) for node in tree.nodes] == [(1, 0), (1, 1), (0, 2), (0, 2), (0, 1)]
    assert [sum(counts) for counts in working(tree, tree.root).chosen.subsets.values()] == [83, 67]


@each_way
def test_the_least_gain_is_compared_with_the_gain_or_the_fall_in_gini(way):
    table = table_named("play_tennis")
    tree = grow(table, Options(**way))
    chosen = working(tree, tree.root).chosen
    figure = chosen.score if tree.options.ranks_by == "gini" else chosen.gain
    assert grow(table, Options(min_gain=figure, **way)).root.split
    assert grow(table, Options(min_gain=figure + 1e-6, **way)).root.stop == "min_gain"


def test_a_tree_deeper_than_pythons_stack_is_grown_and_walked():
    tree = grow(table_of(staircase(1100), ["x"]), Options(algorithm="cart"))
    assert len(predict(tree, {"x": 1099.5}).path) == 1100


def test_a_sample_that_lacks_a_value_blends_the_leaves_by_weight():
    tree = grow(table_named("play_tennis"), Options(fractional=True))
    answer = predict(tree, {"humidity": "high"})
    assert answer.path == [tree.root]
    assert answer.probabilities == pytest.approx([7 / 14, 7 / 14])
    assert sorted(weight for _, weight in answer.blend) == pytest.approx([2 / 14, 3 / 14, 4 / 14, 5 / 14])


@pytest.mark.parametrize("way", [{"algorithm": "c45"}, {"fractional": True, "min_rows": 0}], ids=str)
def test_shared_rows_make_no_more_leaves_than_there_are_rows(way):
    random = Random(0)
    columns = {name: [str(random.random()) * (random.random() < 0.5) for _ in range(200)] for name in "abcd"}
    tree = grow(table_of(columns | {"y": random.choices("pq", k=200)}, "abcd"), Options(**way))
    assert sum(not node.split for node in tree.nodes) <= 200


@pytest.mark.parametrize(
    ("options", "key"),
    [
        ({"algorithm": "c50"}, "bad_choice"),
        ({"criterion": "entropy"}, "bad_choice"),
        ({"pruning": "some"}, "bad_choice"),
        ({"algorithm": "c45", "criterion": "gini"}, "c45_criterion"),
        ({"algorithm": "cart", "criterion": "gain_ratio"}, "cart_criterion"),
        ({"algorithm": "cart", "fractional": True}, "cart_fractional"),
        *(({"confidence": value}, "bad_confidence") for value in (0, 0.51, float("nan"))),
        *(({"alpha": value}, "bad_alpha") for value in (-0.1, float("inf"), float("nan"))),
    ],
)
def test_options_that_make_no_sense_are_refused(options, key):
    with pytest.raises(InputError) as refusal:
        Options(**options)
    assert refusal.value.key == f"tree.{key}"


def test_codes_are_categories_for_id3_alone_unless_the_reader_says_so():
    sheet = Sheet([TextColumn(name, list("123123")) for name in "aby"])
    settings = adjusted(infer(sheet), categorical=["b"])
    for algorithm, kind in ("id3", "categorical"), ("c45", "numeric"), ("cart", "numeric"):
        table = prepare(sheet, settings_for(settings, Options(algorithm=algorithm)))
        assert [each.kind for each in table.attributes] == [kind, "categorical"]
