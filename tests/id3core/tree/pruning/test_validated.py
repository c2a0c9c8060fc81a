"""Pre-pruning and reduced-error pruning beside 周志华《机器学习》§4.3, and beside counting afresh."""

import json
from dataclasses import replace

import pytest

from id3core.analysis.holdout import accuracy
from id3core.analysis.validation import Validation, fit_sheet
from id3core.errors import InputError
from id3core.table.inference import infer
from id3core.tree.options import Forced, Options
from tests.tables import REFERENCE, present, sheet_named, sheet_of

BOOK_CHOICES = (Forced((), "脐部"),)
"""The book settles the tie at the root for 脐部, and the later ties as the lab does."""


def melons(pruning, forced):
    book = json.loads(present(REFERENCE / "reference" / "textbook.json").read_text("utf-8"))["zhou_4_3"]
    sheet = sheet_named("watermelon_2")
    settings = infer(sheet)
    *attributes, target = settings.columns
    settings = replace(settings, columns=(*attributes, replace(target, order=("是", "否"))))
    validation = Validation(tuple(row - 1 for row in book["validation_rows"]))
    return book, fit_sheet(sheet, settings, Options(pruning=pruning), forced, validation)


def nested(tree, node):
    if not node.split:
        return tree.prediction(node)
    branches = {branch: nested(tree, child) for branch, child in node.children.items()}
    return {node.split.attribute.name: branches | dict.fromkeys(node.empty_branches, tree.prediction(node))}


def right(tree, table):
    return round(accuracy(tree, table) * len(table))


@pytest.mark.parametrize(("order", "forced"), [("book_order", BOOK_CHOICES), ("leftmost_column_order", ())])
@pytest.mark.parametrize(("pruning", "figure"), [("pre", "pre"), ("reduced_error", "post")])
def test_the_melon_trees_are_those_of_the_book(pruning, figure, order, forced):
    book, tree = melons(pruning, forced)
    for ours, theirs in ((tree.unpruned, book[order]["unpruned"]), (tree, book[order][figure])):
        assert nested(ours, ours.root) == theirs["tree"]
        assert right(ours, tree.validation) == theirs["validation_correct"]


def test_the_first_steps_have_the_accuracies_that_the_book_prints():
    for pruning, before, after in (("pre", 3, 5), ("reduced_error", 3, 4)):
        first = melons(pruning, BOOK_CHOICES)[1].decisions[0]
        assert first.right_before == before
        assert first.right_before + abs(first.as_leaf - first.as_subtree) == after


@pytest.mark.parametrize("algorithm", ["id3", "cart"])
@pytest.mark.parametrize("pruning", ["pre", "reduced_error"])
@pytest.mark.parametrize("name", ["south_german_credit", "penguins"])
def test_the_running_count_is_what_the_pruned_tree_gets_right(name, pruning, algorithm):
    sheet = sheet_named(name)
    tree = fit_sheet(sheet, infer(sheet), Options(algorithm=algorithm, pruning=pruning))
    last = tree.decisions[-1]
    acted = last.action == ("keep" if pruning == "pre" else "cut")
    assert last.right_before + acted * abs(last.as_leaf - last.as_subtree) == right(tree, tree.validation)
    assert not set(tree.table.sheet_rows) & set(tree.validation.sheet_rows)


@pytest.mark.parametrize(("pruning", "nodes"), [("pre", 1), ("reduced_error", 3)])
def test_a_tie_changes_nothing(pruning, nodes):
    tree = fit_sheet(*sheet_of({"x": "aaba", "y": "ppqp"}), Options(pruning=pruning), (), Validation((3,)))
    assert (len(tree.unpruned.nodes), len(tree.nodes)) == (3, nodes)


def test_a_threshold_of_c45_is_never_a_value_that_only_a_held_out_row_has():
    columns = {"x": ["1.5", "2.5", "3.5", "4.5", "10.5", "11.5", "12.5", "13.5", "7.25"], "y": "ppppqqqqp"}
    options = Options(algorithm="c45", pruning="reduced_error")
    tree = fit_sheet(*sheet_of(columns, ["x"]), options, (), Validation((8,)))
    assert tree.unpruned.root.split.threshold == 4.5


@pytest.mark.parametrize(("rows", "key"), [((0, 1), "nothing_to_grow"), ((), "no_validation_rows")])
def test_both_sides_need_a_row(rows, key):
    with pytest.raises(InputError) as refusal:
        fit_sheet(*sheet_of({"x": "ab", "y": "pq"}), Options(pruning="pre"), (), Validation(rows))
    assert refusal.value.key == f"pruning.{key}"
