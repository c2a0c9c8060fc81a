from dataclasses import replace

import numpy as np
import pytest

from id3core.api import table
from id3core.api.experiment import Experiment, Setup, Workbench
from id3core.table.inference import infer
from id3core.table.labels import Labels
from id3core.table.settings import Bins, ColumnSettings, Settings
from id3core.table.sheet import Sheet, TextColumn
from tests.tables import sheet_named


def sheet_of(**columns):
    return Sheet([TextColumn(name, cells) for name, cells in columns.items()])


def experiment(sheet, missing="branch", **changes):
    settings = infer(sheet)
    columns = tuple(replace(column, **changes.get(column.name, {})) for column in settings.columns)
    return Experiment(Workbench(), sheet, Labels(), Setup(Settings(settings.target, columns, missing)))


def counts(profile):
    return {value["name"]: value["counts"] for value in profile["values"]}


def test_outlook_has_the_counts_that_quinlan_prints():
    profile = table.profile(experiment(sheet_named("play_tennis")), "outlook")
    assert profile["classes"] == ["no", "yes"]
    assert counts(profile) == {"overcast": [0, 4, 0], "rainy": [2, 3, 0], "sunny": [3, 2, 0]}


def test_a_histogram_agrees_with_numpy():
    numbers = np.random.default_rng(1).normal(size=500)
    sheet = sheet_of(x=[*map(str, numbers.tolist()), ""], y=["p" if x < 0.3 else "q" for x in [*numbers, 0]])
    histogram = table.profile(experiment(sheet), "x")["histogram"]
    edges = np.linspace(histogram["start"], histogram["end"], len(histogram["bars"]) + 1)
    expected = [
        np.histogram(part, edges)[0] for part in (numbers[numbers < 0.3], numbers[numbers >= 0.3], [])
    ]
    assert histogram["bars"] == np.transpose(expected).tolist()
    assert [histogram[key] for key in ("low", "median", "high")] == pytest.approx(
        np.quantile(numbers, [0, 0.5, 1])
    )


def test_evenly_spread_measurements_give_bars_of_one_height():
    sheet = sheet_of(x=[f"{tenths / 10}" for tenths in range(43, 79)], y=["p"] * 36)
    assert table.profile(experiment(sheet), "x")["histogram"]["bars"] == [[2, 0]] * 18


def test_a_binned_target_gives_each_row_its_bin_and_a_cut_belongs_to_the_lower_one():
    sheet = sheet_of(a=list("abab"), y=["1.5", "2.5", "absent", "9.5"])
    binned = experiment(sheet, y={"kind": "numeric", "bins": Bins("cuts", cuts=(2.5,))})
    assert table.classes(binned) == {"names": ["≤ 2.5", "> 2.5"], "rows": "0021", "counts": [2, 1, 1]}
    assert table.profile(binned, "y")["bins"] == [[2, 0, 0], [0, 1, 0]]
    assert table.columns(binned)[1]["missing"] == ["absent"]


def test_spellings_of_one_class_share_its_mark_and_are_renamed_together():
    merged = experiment(sheet_of(a=list("abab"), y=["no", "No", "yes", "no"]))
    profile = table.profile(merged, "y")
    assert table.classes(merged)["rows"] == "0010"
    assert profile["case_matters"]
    assert [value["cells"] for value in profile["values"]] == [["no", "No"], ["yes"]]


def test_rows_without_a_class_and_dropped_rows_are_counted_as_left_out():
    dropped = experiment(sheet_of(a=["u", "?", "v", "v"], y=["p", "p", "", "q"]), missing="drop")
    assert table.classes(dropped)["rows"] == "0221"
    assert counts(table.profile(dropped, "a")) == {"u": [1, 0, 0], "v": [0, 1, 1], "": [0, 0, 1]}


def test_a_long_list_of_values_is_cut_short_but_keeps_the_missing_one():
    sheet = sheet_of(a=[*(f"v{n}" for n in range(130)), ""], y=["p"] * 131)
    profile = table.profile(experiment(sheet), "a")
    assert (len(profile["values"]), profile["values"][-1]["name"], profile["more_values"]) == (101, "", 30)


@pytest.mark.parametrize(
    "cells", [[], [""], ["", "?"], ["1.5"], ["word", "word"], ["1e308", "-1e308", "0.5"]]
)
@pytest.mark.parametrize("how", [{}, {"kind": "numeric"}, {"kind": "numeric", "bins": Bins("entropy")}])
def test_the_panel_is_answered_where_no_tree_can_grow(cells, how):
    settings = Settings("y", (ColumnSettings("a", **how), ColumnSettings("y", **how)))
    stuck = Experiment(Workbench(), sheet_of(a=cells, y=[""] * len(cells)), Labels(), Setup(settings))
    replies = {name: table.METHODS[name](stuck, **args) for name, args in table.first_requests(stuck)}
    assert replies["classes"] == {"names": [], "rows": "0" * len(cells), "counts": [len(cells)]}
    assert replies["columns"][1]["missing_rows"] == len(cells)
    assert table.csv(stuck, "en").count("\r\n") == len(cells) + 1
