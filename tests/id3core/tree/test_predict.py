import pytest

from id3core.tree.grow import grow
from id3core.tree.predict import predict
from tests.tables import table_named, table_of


def test_a_prediction_has_its_path():
    found = predict(grow(table_named("play_tennis")), {"outlook": "sunny", "humidity": "normal"})
    assert (found.label, found.fallback) == ("yes", None)
    assert [node.branch for node in found.path] == [None, "sunny", "normal"]


@pytest.mark.parametrize(
    ("value", "fallback"), [("w", "empty_branch"), ("z", "unseen_value"), ("", "unseen_value")]
)
def test_where_no_row_went_the_nodes_majority_answers(value, fallback):
    tree = grow(table_of({"a": "pppqqqqqq", "b": "uuvuuvvww", "y": "nnyyyyyyy"}))
    found = predict(tree, {"a": "p", "b": value})
    assert (found.label, found.fallback, len(found.path)) == ("n", fallback, 2)


@pytest.mark.parametrize(
    ("value", "label"),
    [
        (1500, "a"),
        ("1500", "a"),
        (" 1,500.5 ", "b"),
        (float("inf"), "b"),
        ("NA", "c"),
        (None, "c"),
        (float("nan"), "c"),
    ],
)
def test_a_number_may_be_given_as_text_or_be_missing(value, label):
    tree = grow(table_of({"x": ["1000", "2000", ""], "y": "abc"}, ["x"]))
    assert predict(tree, {"x": value}).label == label


@pytest.mark.parametrize(("value", "label"), [(2, "b"), (2.0, "b"), (" 2", "b"), ("?", "c"), (None, "c")])
def test_a_category_code_may_be_given_as_a_number(value, label):
    assert predict(grow(table_of({"x": ["1", "2", ""], "y": "abc"})), {"x": value}).label == label
