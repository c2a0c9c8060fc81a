import copy
import pickle
import re
import subprocess
import sys
from decimal import Decimal
from xml.etree import ElementTree

import numpy as np
import pandas as pd
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from sklearn.datasets import load_iris
from sklearn.exceptions import NotFittedError
from sklearn.impute import SimpleImputer
from sklearn.model_selection import GridSearchCV
from sklearn.pipeline import make_pipeline
from sklearn.tree import DecisionTreeClassifier
from sklearn.utils.estimator_checks import check_dataframe_column_names_consistency, check_estimator

from id3core import ID3Classifier
from id3core.analysis.trace import trace
from id3core.analysis.validation import Validation, fit_sheet
from id3core.estimator.naming import names_of
from id3core.tree.options import Options
from id3core.tree.predict import predict
from id3core.tree.samples import as_category
from tests.tables import CHECKOUT, sheet_of

ALGORITHMS = ["id3", "c45", "cart"]
VARIANTS = [
    {},
    {"algorithm": "c45"},
    {"algorithm": "c45", "pruning": "none"},
    {"algorithm": "cart"},
    {"algorithm": "cart", "criterion": "gain", "pruning": "cost_complexity", "alpha": 0.02},
    {"fractional": True},
    {"criterion": "gini", "max_depth": 2},
    {"criterion": "gain_ratio", "min_rows": 5, "min_gain": 0.05},
    {"pruning": "pre"},
    {"pruning": "reduced_error"},
]
ALIKE = [
    "?",
    "？",
    "",
    " ",
    "  ",
    "1",
    1,
    "1.0",
    1.5,
    "1.5",
    True,
    "True",
    0,
    False,
    "a",
    "A",
    " a",
    "a ",
    "'a '",
]
ALIKE += [
    "a b",
    "a  b",
    "a\nb",
    "a\\nb",
    "a\tb",
    "a\0b",
    "a\0c",
    "é",
    "e\u0301",
    "\ud800",
    "nan",
    "None",
    "'?'",
]
GAPS = [None, np.nan, pd.NA, pd.NaT]


def column(cells, dtype=object):
    return pd.DataFrame({"x": pd.Series(cells, dtype=dtype)})


@pytest.fixture
def tennis():
    table = pd.read_csv(CHECKOUT / "datasets" / "play_tennis.csv")
    return table.iloc[:, :-1], table.iloc[:, -1]


@pytest.mark.parametrize("algorithm", ALGORITHMS)
def test_scikit_learns_own_checks_pass(algorithm):
    results = check_estimator(ID3Classifier(algorithm), on_skip=None)
    # scikit-learn skips this one itself unless SCIPY_ARRAY_API is set.
    assert {each["check_name"] for each in results if each["status"] != "passed"} <= {"check_array_api_input"}
    assert len(results) > 40
    check_dataframe_column_names_consistency("ID3Classifier", ID3Classifier(algorithm))


def test_the_core_and_the_command_start_without_the_estimators_libraries():
    code = "import sys, id3core.api, id3lab.cli; print({'numpy', 'pandas', 'sklearn'} & {*sys.modules})"
    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == "set()"


def test_the_manuals_example_prints_what_it_says(capsys):
    manual = (CHECKOUT / "docs" / "command.md").read_text(encoding="utf-8")
    code = re.search(r"## The estimator.*?```python\n(.*?)```", manual, re.DOTALL)[1]
    exec(code, {})
    assert capsys.readouterr().out.splitlines() == re.findall(r"^# (.*)", code, re.MULTILINE) != []


@st.composite
def experiments(draw):
    """A table with gaps, its labels, and samples with values that it lacks or that lie on its thresholds."""
    random = np.random.default_rng(draw(st.integers(0, 10**6)))
    kinds = draw(st.lists(st.booleans(), min_size=1, max_size=4))
    rows, gaps = draw(st.integers(4, 60)), draw(st.sampled_from([0, 0.1, 0.4]))

    def frame(size, words, numbers, gaps):
        cells = {f"x{at}": random.choice(numbers if kind else words, size) for at, kind in enumerate(kinds)}
        return pd.DataFrame(cells).mask(random.random((size, len(kinds))) < gaps)

    X = frame(rows, list("abcd"), np.arange(6.0), gaps)
    y = random.choice(list("pqr")[: draw(st.integers(2, 3))], rows)
    return X, y, frame(40, list("abcde"), np.arange(-1, 7, 0.5), 0.25)


@pytest.mark.parametrize("options", VARIANTS, ids=str)
@settings(derandomize=True, deadline=None, max_examples=25)
@given(experiments())
def test_it_grows_the_cores_tree_and_answers_as_the_core_does(options, experiment):
    X, y, samples = experiment
    model = ID3Classifier(**options, validation_share=0.4, random_state=7).fit(X, y)
    cells = {name: ["" if pd.isna(cell) else str(cell) for cell in X[name]] for name in X}
    sheet = sheet_of(cells | {"y": y.tolist()}, list(X.select_dtypes("number")))
    tree = fit_sheet(*sheet, Options(**options), validation=Validation(share=0.4, seed=7))
    assert model.trace() == trace(tree)

    expected = [predict(tree, sample) for sample in samples.to_dict("records")]
    labels, shares = model.predict(samples), model.predict_proba(samples)
    assert labels.tolist() == [each.label for each in expected]
    np.testing.assert_allclose(shares, [each.probabilities for each in expected], atol=1e-9)
    assert model.classes_[shares.argmax(axis=1)].tolist() == labels.tolist()


def test_rows_that_are_shared_out_get_the_same_answers_when_they_go_in_halves(monkeypatch):
    random = np.random.default_rng(0)
    X = pd.DataFrame(random.integers(4, size=(200, 4))).mask(random.random((200, 4)) < 0.3)
    model = ID3Classifier(fractional=True, max_depth=4).fit(X, random.integers(3, size=200))
    whole = model.predict_proba(X)
    monkeypatch.setattr("id3core.estimator.routing.MOST_AT_ONCE", 20)
    np.testing.assert_allclose(model.predict_proba(X), whole)


def test_at_a_tied_leaf_the_largest_share_is_the_parents_majority():
    model = ID3Classifier().fit(column(list("aabb")), ["no", "yes", "yes", "yes"])
    [[no, yes]] = model.predict_proba(column(["a"]))
    assert model.predict(column(["a"])) == ["yes"]
    assert no == 0.5 < yes == pytest.approx(0.5)


@pytest.mark.parametrize("algorithm", ALGORITHMS)
@pytest.mark.parametrize("cells", [ALIKE, [cell for cell in ALIKE if isinstance(cell, str)]])
def test_values_that_only_look_alike_stay_apart(algorithm, cells):
    X, y = column(cells * 2), list(range(len(cells))) * 2
    model = ID3Classifier(algorithm, pruning="none").fit(X, y)
    assert model.predict(X).tolist() == y
    assert len(set(model.rules_)) >= len(cells)
    ElementTree.fromstring(model.to_svg().encode())


@settings(derandomize=True, deadline=None)
@given(st.lists(st.text("'\"\\ ?1x20e\u0301\u3000\n", max_size=5) | st.integers(0, 2), unique=True))
def test_names_are_distinct_and_the_core_leaves_them_alone(cells):
    names = names_of(cells)
    assert len({*names, ""}) == len(cells) + 1
    assert [as_category(name) for name in names] == names


@pytest.mark.parametrize("unseen", ["a ", "?", "", "1", "'b '", "A"])
def test_an_unseen_value_gets_the_majority_even_if_it_looks_like_a_seen_one(unseen):
    model = ID3Classifier().fit(column(["a", 1, None, "b ", "c", "c"]), list("pqrstt"))
    assert model.predict(column([unseen])) == ["t"]


@pytest.mark.parametrize("known", [["a", "b"], [1.5, Decimal("2.5")], [True, False]])
def test_every_kind_of_gap_is_the_one_missing_value(known):
    model = ID3Classifier().fit(column([*known, known[0], None]), ["p", "q", "p", "gap"])
    assert model.predict(column([*GAPS, *known])).tolist() == ["gap"] * 4 + ["p", "q"]
    assert model.predict(column([np.nan], float)) == ["gap"]


@pytest.mark.parametrize(
    ("cells", "dtypes", "kind"),
    [
        ([1, 2, None], ["Int64", "UInt8", "Float32", "float32", object, "Sparse[float]"], "numeric"),
        ([1, 2, 3], ["int64", "uint8"], "numeric"),
        ([1, 2, None], ["category"], "categorical"),
        (["1", "2", None], ["str", "string", "category", object], "categorical"),
        ([True, False, None], ["boolean", "category", object], "categorical"),
        ([True, False], [bool], "categorical"),
    ],
)
def test_the_dtype_settles_a_columns_kind_and_any_dtype_can_be_predicted(cells, dtypes, kind):
    y = list("pqr")[: len(cells)]
    for dtype in dtypes:
        model = ID3Classifier().fit(column(cells, dtype), y)
        assert model.trace()["attributes"] == [{"name": "x", "kind": kind}]
        assert [model.predict(column(cells, other)).tolist() for other in dtypes] == [y] * len(dtypes)


def test_an_ordered_category_keeps_its_order_and_an_identifier_is_not_dropped():
    levels = ["low", "mid", "high"]
    model = ID3Classifier().fit(column(levels[::-1], pd.CategoricalDtype(levels, ordered=True)), [1, 2, 3])
    assert [node["branch"] for node in model.trace()["nodes"]] == [None, *levels]
    X = pd.DataFrame({"id": [f"n{row}" for row in range(300)], "empty": None})
    assert ID3Classifier().fit(X, np.arange(300)).predict(X).tolist() == list(range(300))


@pytest.mark.parametrize("form", [list, lambda rows: np.array(rows, object)])
def test_a_list_or_an_object_array_keeps_its_numbers_beside_its_text(form):
    model = ID3Classifier().fit(form([["a", 1], ["a", 9], ["b", 1], ["b", None]]), list("pqpp"))
    assert [each["kind"] for each in model.trace()["attributes"]] == ["categorical", "numeric"]
    assert model.predict(form([["a", 7.5], ["a", 2]])).tolist() == ["q", "p"]


@pytest.mark.parametrize(
    "y",
    [
        [3, 1, 2],
        [True, False, True],
        ["?", "", "a\nb"],
        [1, "1", True],
        np.array([2.0, 1.0, 10.0]),
        pd.Series([2**62 + 1, 2**62, 0], dtype="Int64"),
        pd.Series([True, False, True], dtype="boolean"),
        pd.Series([30, 10, 20], dtype="category"),
        pd.array([2**62 + 1, 2**62, 0]),
        pd.Categorical([True, False, True]),
        ["a", "a\0", "b"],
        pd.Categorical(["b", "a", "b"], ["z", "b", "a"]),
    ],
)
def test_labels_come_back_in_their_own_type(y):
    X, given = column(list("abc")), pd.Series(y, dtype=object if isinstance(y, list) else None).tolist()
    assert repr(ID3Classifier().fit(X, y).predict(X).tolist()) == repr(given)


@pytest.mark.parametrize(
    ("X", "y", "words"),
    [
        (column([1, np.inf], float), [0, 1], "'x' holds infinity"),
        (column([2**60, 2**60 + 1], "int64"), [0, 1], "'x' holds numbers too long"),
        (column(["2024-01-01", "2024-01-02"], "datetime64[s]"), [0, 1], "'x' holds dates"),
        (column(["a", "b"]), ["p", None], "lack a class"),
        (column(["a", "b"]), ["p", np.nan], "lack a class"),
        (column(["a", "b"]), [0.5, 1], "continuous"),
        (column(["a", "b"]), [0], "2 rows, but y has 1"),
        (column([]), [], "0 sample"),
        (pd.DataFrame([[1, 2]], columns=["x", "x"]), [0], "'x'"),
    ],
)
def test_bad_data_is_refused_with_its_cause(X, y, words):
    with pytest.raises(ValueError, match=words):
        ID3Classifier().fit(X, y)


def test_text_is_not_read_as_a_number_in_predicting():
    with pytest.raises(ValueError, match="'x' held numbers in fit, but now holds '2'"):
        ID3Classifier().fit(column([1, 2]), [0, 1]).predict(column(["2"]))


@pytest.mark.parametrize(
    "options", [{"algorithm": "c50"}, {"max_depth": -1}, {"validation_share": 1}, {"language": "fr"}]
)
def test_a_bad_parameter_is_refused_with_an_error_that_a_worker_can_send_back(tennis, options):
    with pytest.raises(ValueError, match=str(*options.values())) as caught:
        ID3Classifier(**options).fit(*tennis)
    assert str(pickle.loads(pickle.dumps(caught.value))) == str(caught.value)


def test_pruning_on_validation_rows_is_refused_when_no_class_can_spare_one():
    with pytest.raises(ValueError, match="validation rows"):
        ID3Classifier(pruning="pre").fit(column(["a", "b"]), [0, 1])


def test_a_failed_fit_leaves_no_tree_behind(tennis):
    model = ID3Classifier().fit(*tennis)
    with pytest.raises(ValueError, match="infinity"):
        model.fit(column([np.inf], float), [0])
    with pytest.raises(NotFittedError):
        model.predict(column([1.0], float))


@pytest.mark.parametrize(("ours", "theirs"), [("gini", "gini"), ("gain", "entropy")])
def test_importances_are_scikit_learns(ours, theirs):
    random = np.random.default_rng(0)
    X = random.random((400, 4)).astype(np.float32)
    y = X @ [3, 2, 1, 0] + random.random(400) > 3.5
    peer = DecisionTreeClassifier(criterion=theirs, max_depth=3, random_state=0).fit(X, y)
    model = ID3Classifier("cart", criterion=ours, max_depth=3).fit(X, y)
    np.testing.assert_allclose(model.feature_importances_, peer.feature_importances_)
    assert not ID3Classifier(max_depth=0).fit(X, y).feature_importances_.any()


def test_a_grid_search_over_a_pipeline_finds_the_depth_that_iris_needs():
    X, y = load_iris(return_X_y=True, as_frame=True)
    X = X.assign(pot=["clay", "glass", np.nan] * 50)
    pipeline = make_pipeline(SimpleImputer(strategy="most_frequent"), ID3Classifier())
    grid = {"id3classifier__algorithm": ALGORITHMS, "id3classifier__max_depth": np.arange(3)}
    search = GridSearchCV(pipeline, grid, cv=3, error_score="raise").fit(X, y)
    assert search.best_params_["id3classifier__max_depth"] == 2
    assert search.best_score_ > 0.9


@pytest.mark.parametrize("duplicate", [copy.deepcopy, lambda model: pickle.loads(pickle.dumps(model))])
def test_a_tree_deeper_than_the_recursion_limit_is_copied(duplicate):
    X, y = np.arange(1100)[:, None], np.arange(1100) % 2
    twin = duplicate(ID3Classifier().fit(X, y))
    assert max(node.depth for node in twin.tree_.nodes) > sys.getrecursionlimit()
    assert twin.score(X, y) == 1


@pytest.mark.parametrize("options", VARIANTS, ids=str)
def test_a_copy_keeps_the_working_and_the_tree_before_pruning(tennis, options):
    model = ID3Classifier(**options).fit(*tennis)
    twin = pickle.loads(pickle.dumps(model))
    assert twin.trace() == model.trace()
    assert trace(twin.tree_.unpruned or twin.tree_) == trace(model.tree_.unpruned or model.tree_)


def test_a_notebook_gets_the_picture_once_there_is_a_tree(tennis):
    model = ID3Classifier(language="zh")
    assert "text/html" in model._repr_mimebundle_()
    bundle = model.fit(*tennis)._repr_mimebundle_()
    assert set(bundle) == {"text/plain", "image/svg+xml"}
    assert not hasattr(model, "_repr_html_")
    assert bundle["image/svg+xml"] == model.to_svg()
    assert "outlook" in bundle["image/svg+xml"]
    assert "如果" in model.rules_[0]


def test_a_notebook_gets_a_large_tree_folded():
    random = np.random.default_rng(0)
    model = ID3Classifier().fit(random.random((500, 3)), random.integers(2, size=500))
    assert 0 < model._repr_mimebundle_()["image/svg+xml"].count("x0") < model.to_svg().count("x0") / 3


def test_a_root_with_too_many_branches_shows_the_first_of_them():
    model = ID3Classifier().fit(column([f"v{row}" for row in range(40)]), [0, 1] * 20)
    assert set(re.findall(r">(v\d+)<", model.to_svg(4))) == {"v0", "v1", "v2"}
