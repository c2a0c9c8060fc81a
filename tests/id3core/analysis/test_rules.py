from random import Random

from hypothesis import given, settings
from hypothesis import strategies as st

from id3core.analysis.rules import rule_lines, rules
from id3core.table.labels import Labels
from id3core.tree.grow import grow
from id3core.tree.options import Forced, Options
from id3core.tree.predict import predict
from tests.random_tables import random_case
from tests.tables import table_named, table_of


def lines(tree, language="en"):
    return [line[language] for line in rule_lines(tree, Labels())]


@settings(max_examples=150)
@given(st.integers(0, 10**6), st.booleans())
def test_exactly_one_rule_applies_to_any_sample_and_it_answers_as_the_tree_does(seed, force):
    case = random_case(seed)
    tree = grow(case.table, case.options, [Forced((), "a", 999.0)] * force)
    found = rules(tree)
    for sample in case.samples(Random(seed)):
        answer = predict(tree, sample)
        applying = [(rule.label, rule.node, rule.is_fallback) for rule in found if rule.applies_to(sample)]
        assert applying == [(answer.label, answer.path[-1], bool(answer.fallback))]


@given(st.integers(0, 10**6))
def test_support_and_confidence_are_those_of_the_rows_that_meet_the_conditions(seed):
    case = random_case(seed)
    for rule in rules(grow(case.table, case.options)):
        labels = [row["y"] for row in case.rows if rule.applies_to(row)]
        assert (rule.rows, rule.support) == (len(labels), len(labels) / len(case.rows))
        assert rule.confidence == (labels.count(rule.label) / len(labels) if labels else None)


def test_cuts_on_one_number_merge_into_a_range():
    found = lines(grow(table_of({"x": "12345", "y": "abbcc"}, ["x"])))
    assert found[:3] == [
        "1. IF x ≤ 1.5 THEN y = a  (1 row, support 20.0%, confidence 100.0%)",
        "2. IF 1.5 < x ≤ 3.5 THEN y = b  (2 rows, support 40.0%, confidence 100.0%)",
        "3. IF x > 3.5 THEN y = c  (2 rows, support 40.0%, confidence 100.0%)",
    ]
    assert found[5:] == ["4. IF x is missing THEN y = b"]


def test_the_fallbacks_follow_the_leaves():
    assert lines(grow(table_named("play_tennis")), "zh")[-1] == (
        "8. 如果 outlook = sunny 且 humidity ∉ {high, normal}，那么 play = no"
    )


def test_a_lone_leaf_is_a_rule_without_conditions():
    assert lines(grow(table_named("play_tennis"), Options(max_depth=0))) == [
        "1. ALWAYS play = yes  (14 rows, support 100.0%, confidence 64.3%)"
    ]
