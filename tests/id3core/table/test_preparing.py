"""Inference, the typed table and the notes, tested together from columns of text."""

from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from id3core.errors import InputError
from id3core.table.inference import adjusted, infer
from id3core.table.notes import notes
from id3core.table.preparing import prepare
from id3core.table.sheet import Sheet, TextColumn


def sheet_of(**columns):
    cells = {name: text.split("|") for name, text in columns.items()}
    cells.setdefault("y", ["yes"] * len(next(iter(cells.values()))))
    return Sheet([TextColumn(name, column) for name, column in cells.items()])


def typed(sheet):
    return prepare(sheet, infer(sheet))


def cells_of(column):
    return [[*column.values, None][code] for code in column.codes]


def notes_on(sheet):
    return {note.kind: note.text["en"] for note in notes(sheet, infer(sheet))}


@pytest.mark.parametrize(
    ("cells", "expected"),
    [
        ("1,5|2,250|3", [1.5, 2.25, 3]),
        ("1,234.5|2,000|1 000", [1234.5, 2000, 1000]),
        ("1.234,5|2.000|7", [1234.5, 2000, 7]),
        ("1.234|2.000|7", [1.234, 2, 7]),
        ("４５％|12.5%|0.3", [45, 12.5, 30]),
        ("−3|(4)|5-|¥6|1e3", [-3, -4, -5, 6, 1000]),
        ("1.5||2|NaN|-|?", [1.5, None, 2, None, None, None]),
        ("91|82|缺考|73|64", [91, 82, None, 73, 64]),
        ("91|82|缺考|73", ["91", "82", "缺考", "73"]),
        ("1|1.0|2|２|NA", ["1", "1", "2", "2", ""]),
        ("1|1|2|2|3+", ["1", "1", "2", "2", "3+"]),
        ("(1)|(2)|(3)", ["(1)", "(2)", "(3)"]),
        ("None|NA|无|?", ["None", "NA", "无", ""]),
        ("No|no|no|YES|Yes", ["no", "no", "no", "Yes", "Yes"]),
        ("A|a|B", ["A", "a", "B"]),
        ("AaBb|AABB|aabb", ["AaBb", "AABB", "aabb"]),
    ],
)
def test_cells_are_read_as_they_were_meant(cells, expected):
    assert cells_of(typed(sheet_of(x=cells)).attributes[0]) == expected


def test_an_ambiguous_comma_is_settled_by_other_columns_or_reported():
    assert "may mean 1234 or 1.234" in notes_on(sheet_of(x="1,234|987"))["decimal"]
    settled = sheet_of(x="1,234|987", z="0,5|2")
    assert cells_of(typed(settled).attributes[0]) == [1.234, 987]
    assert notes_on(settled) == {}


@pytest.mark.parametrize(
    ("name", "cells", "is_identifier"),
    [
        ("customerID", "17|5|93", True),
        ("姓名", "甲|乙|丙", True),
        ("paid", "17|5|93", False),
        ("id", "7|7|8", False),
        ("n", "1|2|3", True),
        ("n", "2|3|4", False),
        ("word", "a|b|c|d|e|f|g|h", True),
        ("word", "a|b|c|d|e|f|g", False),
    ],
)
def test_identifiers_are_left_out_unless_alone(name, cells, is_identifier):
    sheet = sheet_of(**{name: cells}, other="k" + "|k" * cells.count("|"))
    assert [a.name for a in typed(sheet).attributes] == (["other"] if is_identifier else [name, "other"])
    assert ("identifier" in notes_on(sheet)) == is_identifier
    assert len(typed(sheet_of(**{name: cells})).attributes) == 1


def test_rows_without_a_class_leave_no_trace_but_a_note():
    sheet = sheet_of(x="a|gone|b", y="1||0")
    table = typed(sheet)
    assert (table.attributes[0].values, table.target.values) == (["a", "b"], ["0", "1"])
    assert table.sheet_rows == [0, 2]
    assert notes_on(sheet) == {"rows_without_class": "1 row has no class in “y” and is left out."}


def test_text_among_numbers_is_named():
    assert "“缺考”" in notes_on(sheet_of(x="91|82|缺考|73|64"))["text_as_missing"]


def test_a_target_of_over_a_hundred_classes_is_refused():
    assert len(typed(sheet_of(y="|".join(map(str, range(100))))).target.values) == 100
    with pytest.raises(InputError, match="101 different values"):
        typed(sheet_of(y="|".join(map(str, range(101)))))


def test_values_follow_the_chosen_order_then_the_natural_one():
    sheet = sheet_of(x="d10||d2|top|d2")
    inferred = infer(sheet)
    columns = (replace(inferred.columns[0], order=("top", "absent")), inferred.columns[1])
    assert prepare(sheet, replace(inferred, columns=columns)).attributes[0].values == ["top", "d2", "d10", ""]


def test_adjustments_change_kinds_and_use_and_catch_misspellings():
    sheet = sheet_of(id="1|2|3|4", size="5|5|6|6", mass="1.5|2|3|4", sky="a|b|a|b")
    chosen = adjusted(infer(sheet), keep=["id"], numeric=["size"], categorical=["mass"], drop=["sky"])
    kinds = {a.name: a.kind for a in prepare(sheet, chosen).attributes}
    assert kinds == {"id": "numeric", "size": "numeric", "mass": "categorical"}
    with pytest.raises(InputError, match="nearest name is “mass”"):
        infer(sheet, "Mas")
    with pytest.raises(InputError, match="cannot be numeric"):
        prepare(sheet, adjusted(infer(sheet), numeric=["sky"]))


def test_more_values_than_fit_a_byte_keep_their_rows():
    numbers = [(7 * row % 300) / 2 for row in range(300)]
    assert cells_of(typed(sheet_of(x="|".join(map(str, numbers)))).attributes[0]) == numbers


CELLS = st.sampled_from(["", "NA", "0", "-0", "1", "1.0", "01", "2,5", "1,000", "no", "No", "NO", "a2"])


@settings(derandomize=True, max_examples=300, deadline=None)
@given(st.lists(st.tuples(CELLS, CELLS, st.sampled_from(["yes", "Yes", "no"])), min_size=1), st.randoms())
def test_shuffling_rows_changes_no_setting_and_no_value(rows, random):
    def outcome(rows):
        sheet = Sheet(list(map(TextColumn, "pqy", zip(*rows, strict=True))))
        table = typed(sheet)
        return infer(sheet), [repr(column.values) for column in [*table.attributes, table.target]]

    assert outcome(random.sample(rows, len(rows))) == outcome(rows)
