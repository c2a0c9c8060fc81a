import re
from dataclasses import replace
from itertools import pairwise
from math import log2

import numpy as np
import pandas as pd
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from sklearn.impute import SimpleImputer

from id3core.analysis.python_code import python_lines
from id3core.analysis.rules import rules
from id3core.errors import InputError
from id3core.table.bins import cut_points
from id3core.table.inference import adjusted, infer
from id3core.table.notes import notes
from id3core.table.preparing import prepare
from id3core.table.settings import Bins
from id3core.table.sheet import Sheet, TextColumn
from id3core.tree.grow import grow
from id3core.tree.options import Options
from id3core.tree.predict import predict
from tests.tables import find

quick = settings(derandomize=True, max_examples=60, deadline=None)
NUMBERS = st.lists(st.integers(-999, 999).map(lambda n: n / 10), min_size=2, max_size=30)


def made(bins=None, missing="branch", numeric=(), **columns):
    sheet = Sheet([TextColumn(name, list(map(str, cells))) for name, cells in columns.items()])
    return sheet, replace(adjusted(infer(sheet), bins=bins, numeric=numeric, keep=columns), missing=missing)


def cuts_of(values, bins, labels=None):
    return cut_points(*made({"x": bins}, x=values, y=labels or "a" * len(values)), "x")


def cells(column):
    return [column.values[code] for code in column.codes]


@quick
@given(NUMBERS.filter(lambda values: len(set(values)) > 1), st.integers(2, 7))
def test_equal_width_cuts_are_numpys_tidied_without_moving_a_row(values, count):
    edges = np.histogram_bin_edges(values, count)
    cuts = cuts_of(values, Bins("width", count))
    assert cuts == pytest.approx(edges[1:-1], abs=(edges[1] - edges[0]) / 199)
    assert list(np.searchsorted(cuts, values)) == list(np.searchsorted(edges[1:-1].round(9), values))


@quick
@given(NUMBERS.map(set).map(sorted).filter(lambda values: len(values) > 7), st.integers(2, 7))
def test_equal_frequency_groups_rows_as_numpys_quantiles_do(values, count):
    quantiles = np.quantile(values, np.arange(1, count) / count).round(9)
    cuts = cuts_of(values, Bins("frequency", count))
    assert list(np.searchsorted(cuts, values)) == list(np.searchsorted(quantiles, values))


def naive_mdl(rows):
    def entropy(part):
        labels = [label for _, label in part]
        return -sum(p * log2(p) for p in (labels.count(label) / len(labels) for label in set(labels)))

    def sides(cut):
        return [row for row in rows if row[0] <= cut], [row for row in rows if row[0] > cut]

    def left_over(cut):
        return round(sum(len(side) * entropy(side) for side in sides(cut)) / len(rows), 11)

    candidates = [(low + high) / 2 for low, high in pairwise(sorted({x for x, _ in rows}))]
    if not candidates:
        return []
    cut = min(candidates, key=left_over)
    low, high = sides(cut)
    k, k1, k2 = (len({label for _, label in part}) for part in (rows, low, high))
    delta = log2(3**k - 2) - (k * entropy(rows) - k1 * entropy(low) - k2 * entropy(high))
    if entropy(rows) - left_over(cut) <= (log2(len(rows) - 1) + delta) / len(rows) + 1e-9:
        return []
    return [*naive_mdl(low), cut, *naive_mdl(high)]


@quick
@given(st.lists(st.tuples(st.integers(0, 20), st.integers(0, 3)), min_size=2, max_size=60))
def test_entropy_cuts_are_those_of_a_naive_mdl(pairs):
    rows = [(x, "abcd"[(x + noise) // 6]) for x, noise in pairs]
    assert cuts_of([x for x, _ in rows], Bins("entropy"), [y for _, y in rows]) == naive_mdl(rows)


def test_entropy_cuts_each_measurement_of_iris_as_a_naive_mdl_does():
    iris = pd.read_csv(find("iris"))
    labels = list(iris.iloc[:, -1])
    for name in iris.columns[:-1]:
        expected = naive_mdl(list(zip(iris[name], labels, strict=True)))
        assert len(expected) == 2
        assert cuts_of(list(iris[name]), Bins("entropy"), labels) == pytest.approx(expected)


def test_intervals_hold_their_upper_end_and_are_in_numeric_order():
    sheet, how = made({"x": Bins("cuts", cuts=(10, 2.5, 5, 5))}, x=[11, 5, "?", 2.5, -3], y="aabbb")
    column = prepare(sheet, how).attributes[0]
    assert column.values == ["≤ 2.5", "(2.5, 5]", "> 10", ""]
    assert cells(column) == ["> 10", "(2.5, 5]", "", "≤ 2.5", "≤ 2.5"]


@quick
@given(st.lists(st.floats(allow_nan=False, allow_infinity=False), min_size=1, max_size=9))
def test_any_numbers_are_cut_where_the_names_say(values):
    for method in ("width", "frequency", "entropy"):
        sheet, how = made({"x": Bins(method)}, x=values, y=[f"c{value > 0}" for value in values])
        for value, name in zip(values, cells(prepare(sheet, how).attributes[0]), strict=True):
            ends = [float(end) for end in re.findall(r"-?\d[\d.e+-]*", name)]
            low, high = {"≤": [-np.inf, *ends], ">": [*ends, np.inf]}.get(name[0], ends or [-np.inf, np.inf])
            assert low < value <= high


@quick
@given(NUMBERS)
def test_numbers_are_filled_as_scikit_learn_fills_them(values):
    sheet, how = made(missing="fill", numeric="x", x=[*values, "?"], y="a" * (len(values) + 1))
    expected = SimpleImputer(strategy="median").fit_transform([[x] for x in [*values, np.nan]]).ravel()
    assert cells(prepare(sheet, how).attributes[0]) == pytest.approx(expected)


def test_bins_and_fills_are_learned_from_the_training_rows_alone():
    columns = {"x": [0, 2, 10, 900, "?"], "c": ["u", "v", "v", "u", ""], "y": "ababa"}
    x, c = prepare(*made({"x": Bins("width", 2)}, "fill", **columns), training=[0, 1, 2]).attributes
    assert cells(x) == ["≤ 5", "≤ 5", "> 5", "> 5", "≤ 5"]
    assert cells(c) == list("uvvuv")


def test_dropping_leaves_out_rows_that_lack_a_cell_in_a_column_in_use():
    sheet, how = made(missing="drop", x=[1.5, "NA", 3, 4], unused=["", "k", "k", "k"], y=["a", "b", "b", ""])
    how = adjusted(how, drop=["unused"])
    assert list(prepare(sheet, how).sheet_rows) == [0, 2]
    assert "1 row has a missing cell and is left out." in [note.text["en"] for note in notes(sheet, how)]


@pytest.mark.parametrize(
    ("bins", "key"),
    [
        ({"x": Bins("width", 1)}, "table.bin_count"),
        ({"x": Bins("cuts", cuts=(float("nan"),))}, "table.bin_cuts"),
        ({"y": Bins("entropy")}, "table.target_by_entropy"),
    ],
)
def test_impossible_bins_are_refused(bins, key):
    with pytest.raises(InputError) as refusal:
        prepare(*made(bins, x=[1.5, 2], y=[1, 2]))
    assert refusal.value.key == key


@settings(quick, max_examples=25)
@given(
    st.lists(
        st.tuples(
            *map(
                st.sampled_from,
                (["1,5", "2", "7,25", "?"], ["0.5", "3", "9", "NA"], ["yes", "YES", "no", "?"], "abc"),
            )
        ),
        min_size=4,
        max_size=20,
    ),
    st.sampled_from(["branch", "fill"]),
)
def test_tree_rules_and_python_take_a_raw_row_to_the_leaf_that_it_trained(rows, missing):
    columns = dict(zip("xzcy", zip(*rows, strict=True), strict=True))
    sheet, how = made({"x": Bins("width")}, missing, numeric="z", **columns)
    tree, module = grow(prepare(sheet, how), Options()), {}
    exec("\n".join(python_lines(tree, sheet, "en")), module)
    for leaf, reached in tree.walk():
        for row in () if leaf.split else reached.numbers():
            sample = dict(zip("xzc", rows[row], strict=False))
            assert predict(tree, sample).path[-1] is leaf
            assert [rule.node for rule in rules(tree) if rule.applies_to(sample)] == [leaf]
            assert module["predict"](sample) == tree.prediction(leaf)
    for sample in ({}, {"x": 100, "z": None}, {"x": -1.0, "c": "new"}):
        answers = [rule.label for rule in rules(tree) if rule.applies_to(sample)]
        assert answers == [predict(tree, sample).label] == [module["predict"](sample)]
