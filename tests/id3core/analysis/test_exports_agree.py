from random import Random

import pytest

from id3core.analysis.dot import dot_lines
from id3core.analysis.picture import picture
from id3core.analysis.python_code import python_lines
from id3core.analysis.rules import rule_lines, rules
from id3core.analysis.smallest import smallest
from id3core.analysis.summary import summarise
from id3core.analysis.text_tree import text_tree
from id3core.analysis.validation import fit_sheet
from id3core.table.labels import Labels
from id3core.tree.fitting import fit
from id3core.tree.predict import predict
from tests.random_tables import random_case
from tests.tables import sheet_of, table_named, table_of
from tests.variants import VARIANTS


@pytest.mark.parametrize("variant", VARIANTS)
def test_rules_exported_python_and_the_summary_agree_with_predict(variant):
    for seed in range(40):
        case = random_case(seed, sizes=(5, 13, 30, 60))
        sheet, settings = sheet_of(case.columns, case.numeric)
        tree, module = fit_sheet(sheet, settings, VARIANTS[variant]), {}
        exec("\n".join(python_lines(tree, sheet, "en")), module)
        found = rules(tree)
        for sample in [*case.rows, *case.samples(Random(seed), 20)]:
            answer = predict(tree, sample)
            applying = [(rule.label, rule.node) for rule in found if rule.applies_to(sample)]
            if len(answer.blend) > 1:
                assert applying == []
                assert module["predict"](sample) == tree.prediction(answer.path[-1])
            else:
                assert applying == [(answer.label, answer.path[-1])]
                assert module["predict"](sample) == answer.label
        grown_on = [case.rows[row] for row in tree.table.sheet_rows]
        assert summarise(tree).correct == sum(predict(tree, row).label == row["y"] for row in grown_on)
        assert len(list(text_tree(tree, Labels()))) >= len(tree.nodes)


def test_subsets_of_one_column_merge_into_one_condition():
    tree = fit(table_of({"a": "ppqqrrrsss", "y": "xxyyzzzzzz"}), VARIANTS["cart"])
    heads = [line["en"].split(" THEN")[0] for line in rule_lines(tree, Labels())]
    assert heads[:3] == ["1. IF a = p", "2. IF a = q", "3. IF a ∈ {r, s}"]


def test_carts_side_for_missing_numbers_is_named():
    tree = fit(table_of({"x": ["1", "2", "3", "4", ""], "y": "aabba"}, ["x"]), VARIANTS["cart"])
    assert next(rule_lines(tree, Labels()))["en"].startswith("1. IF (x ≤ 2.5 or missing) THEN y = a")
    assert "≤ 2.5 or missing" in picture(tree).svg


@pytest.mark.parametrize(
    ("variant", "score", "card"),
    [("c45", "gain ratio 0.156", "H = 0.940"), ("cart", "fall in Gini 0.102", "Gini = 0.459")],
)
def test_the_exports_name_the_score_in_effect(variant, score, card):
    tree = fit(table_named("play_tennis"), VARIANTS[variant])
    assert score in next(text_tree(tree, Labels())).remark["en"]
    assert score in "".join(dot_lines(tree, Labels(), "en"))
    assert card in picture(tree).svg


def test_the_smallest_tree_makes_the_kind_of_split_that_cart_does():
    outcomes = set()
    for seed in range(60):
        own = fit(random_case(seed, sizes=(6, 9)).table, VARIANTS["cart"])
        found = smallest(own)
        outcomes.add(found.outcome)
        if found.tree:
            assert {len(node.children) for node in found.tree.nodes} <= {0, 2}
            assert len(found.tree.nodes) < len(own.nodes)
            assert summarise(found.tree).correct >= summarise(own).correct
    assert outcomes == {"smaller", "already_smallest"}


def test_a_tree_that_shares_rows_is_not_set_against_one_that_cannot():
    tree = fit(table_of({"a": [*"pppqqq", ""], "y": "xxxyyyx"}), VARIANTS["c45"])
    assert smallest(tree).outcome == "shares_rows"


def test_carts_rules_on_a_table_without_gaps_leave_missing_values_to_a_closing_sentence():
    columns = {"a": "ppppppqq", "x": "12345612", "y": "nnyyyyzz"}
    lines = list(rule_lines(fit(table_of(columns, ["x"]), VARIANTS["cart"]), Labels()))
    assert [line["en"].split(" THEN")[0] for line in lines[:3]] == [
        "1. IF x ≤ 2.5 AND a = p",
        "2. IF x ≤ 2.5 AND a = q",
        "3. IF x > 2.5",
    ]
    assert not any("缺失" in line["zh"] for line in lines[:3])
    assert lines[-1]["en"].startswith("No training row lacks “a”, “x”.")


@pytest.mark.parametrize(("target", "answer"), [("pppq", "p"), ("ppqq", "q"), ("pqqq", "q")])
def test_a_missing_value_takes_carts_larger_side_or_else_the_second(target, answer):
    for table in (table_of({"x": "1234", "y": target}, ["x"]), table_of({"x": target, "y": target})):
        assert predict(fit(table, VARIANTS["cart"]), {}).label == answer


def test_a_value_that_starts_with_a_sign_is_quoted_in_rules_and_in_the_text_tree():
    tree = fit(table_of({"a": ["≥200", "≥200", "none"], "y": "ppq"}), VARIANTS["cart"])
    for lines in (rule_lines(tree, Labels()), (line.head for line in text_tree(tree, Labels()))):
        texts = list(lines)
        for language in ("en", "zh"):
            whole = " ".join(text[language] for text in texts)
            assert "a = “≥200”" in whole
            assert "a = none" in whole
