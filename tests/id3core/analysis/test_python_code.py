import csv
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from id3core.analysis import python_code
from id3core.table.inference import adjusted, infer
from id3core.table.preparing import prepare
from id3core.table.reading import read_sheet
from id3core.tree.grow import grow
from id3core.tree.predict import predict
from tests.random_tables import random_case
from tests.tables import AWKWARD, sheet_of, staircase


def exported(sheet, how, options=None, language="en"):
    """The tree, and the function that its export defines."""
    tree, module = grow(prepare(sheet, how), options), {}
    exec("\n".join(python_code.python_lines(tree, sheet, language)), module)
    return tree, module["predict"]


@settings(max_examples=80)
@given(st.integers(0, 10**6), st.sampled_from([1, 2, 40]))
def test_the_function_answers_any_sample_as_the_tree_does(seed, levels):
    case = random_case(seed)
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(python_code, "MOST_LEVELS", levels)
        tree, function = exported(*sheet_of(case.columns, case.numeric), case.options)
    for sample in [*case.rows, *case.samples(Random(seed))]:
        assert function(sample) == predict(tree, sample).label


@pytest.mark.parametrize("language", ["en", "zh"])
@pytest.mark.parametrize("name", AWKWARD)
def test_names_values_and_classes_stay_text(name, language):
    _, function = exported(*sheet_of({name: AWKWARD, "y": AWKWARD[::-1]}), language=language)
    assert [function({name: value}) for value in AWKWARD] == AWKWARD[::-1]


def test_a_tree_deeper_than_python_can_indent_is_exported():
    columns = staircase(250)
    _, function = exported(*sheet_of(columns, ["x"]))
    assert [function({"x": x}) for x in columns["x"]] == columns["y"]


@pytest.mark.parametrize(
    ("cells", "numeric"),
    [
        (["Yes", "No", "YES", "no ", "?", "Yes"], False),
        (["1", "2", "1.0", "２", "NA", "1"], False),
        (["big  cat", "dog", "big\ncat", " dog", "", "big\u00a0cat"], False),
        (["1,5", "1.250,5", "1,250", "2.000", "-", "0,75"], True),
        (["$5", "$1,250.50", "(7.5)", "2 000", "absent", "５"], True),
        (["10%", "80%", "0.2", "0.9", "", "15%"], True),
    ],
)
def test_the_files_own_cells_are_read_as_they_were_for_the_tree(cells, numeric, tmp_path):
    path = tmp_path / "table.csv"
    with path.open("w", encoding="utf-8", newline="") as file:
        csv.writer(file, delimiter=";").writerows([("x", "y"), *zip(cells, "ababca", strict=True)])
    sheet = read_sheet(path.read_bytes(), header=True)
    _, function = exported(sheet, adjusted(infer(sheet), **{"numeric" if numeric else "categorical": ["x"]}))
    assert "".join(function({"x": cell}) for cell in cells) == "ababca"
