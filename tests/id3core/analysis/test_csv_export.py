import csv
from io import StringIO

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from id3core.analysis.csv_export import to_csv
from id3core.table.formula_guard import guarded, unguarded
from id3core.table.labels import Labels
from id3core.table.reading import read_sheet
from id3core.table.sheet import Sheet, TextColumn
from tests.tables import sheet_named


def sheet_of(**columns):
    return Sheet([TextColumn(name, cells) for name, cells in columns.items()])


def rows_of(text):
    return list(csv.reader(StringIO(text.removeprefix("\ufeff"))))


def test_the_file_has_a_mark_translated_names_and_the_target_last():
    labels = Labels({"a": {"zh": "天气", "en": "a"}}, {"a": {"sunny": {"zh": "晴", "en": "sunny"}}})
    text = to_csv(sheet_of(y=["p", "q"], a=["sunny", ""], b=['1,"2"', "?"]), "y", labels, "zh")
    assert text.encode() == b"\xef\xbb\xbf" + '天气,b,y\r\n晴,"1,""2""",p\r\n,?,q\r\n'.encode()


@pytest.mark.parametrize("text", ["=1+1", "+A1", "-2+3", "@SUM(A1)", "＝1", "-1+cmd|' /C calc'!A0", "'=1"])
def test_text_that_looks_like_a_formula_is_guarded_in_names_and_cells(text):
    sheet = Sheet([TextColumn(text, [text]), TextColumn("y", ["p"])])
    assert rows_of(to_csv(sheet, "y", Labels(), "en")) == [[f"'{text}", "y"], [f"'{text}", "p"]]


@pytest.mark.parametrize("cell", ["-3", "-0.5", "+2", "-1e-3", "-12%", "-1,5", "-", "a=b", "'tis"])
def test_numbers_and_harmless_text_are_left_alone(cell):
    assert guarded(cell) == unguarded(cell) == cell


@settings(derandomize=True)
@given(st.text("'=+-@1a.", max_size=5))
def test_the_guard_can_always_be_undone(cell):
    assert unguarded(guarded(cell)) == cell


@pytest.mark.parametrize("name", ["play_tennis", "penguins"])
def test_an_export_reads_back_as_the_same_table(name):
    sheet = sheet_named(name)
    again = read_sheet(to_csv(sheet, sheet.names[-1], Labels(), "en").encode())
    assert [(c.name, list(c.cells)) for c in again.columns] == [
        (c.name, list(c.cells)) for c in sheet.columns
    ]


def test_an_export_with_formulas_reads_back_as_the_same_cells():
    cells = ["=1+1", "'=1", "-2+3", "-1.5", "'tis"]
    text = to_csv(sheet_of(a=cells, y=list("pqpqp")), "y", Labels(), "en")
    assert list(read_sheet(text.encode(), header=True).columns[0].cells) == cells
