from contextlib import suppress
from datetime import datetime, time

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from id3core.errors import InputError
from id3core.table import packing
from id3core.table.inference import infer
from id3core.table.preparing import prepare
from id3core.table.reading import read_sheet
from tests.workbooks import FIRST_SHEET, ROWS, repacked, workbook

quick = settings(derandomize=True, max_examples=100, deadline=None)
TEXT = [list(map(str, row)) for row in ROWS]
BOOK = workbook()
ARFF = """% A comment
@RELATION 'a b'
@attribute 'the sky' {sun, 'light rain', "it's"} % another
@attribute grade{3,1,2}
@attribute mass REAL
@attribute play {yes,no}
@data
sun,1,1.5,no
'light rain', 2, ?, yes % and another
'it\\'s',3,2,no,{1}
{1 2, 3 no}
"""


def grid(data, **options):
    sheet = read_sheet(data, **options)
    return [sheet.names, *map(list, zip(*(column.cells for column in sheet.columns), strict=True))]


def refusal(data, **options):
    with pytest.raises(InputError) as caught:
        read_sheet(data, **options)
    return caught.value


@pytest.mark.parametrize(
    ("value", "form", "text"),
    [
        (0.07, "0%", "7%"),
        (0.456, "0.0%", "45.6%"),
        (7, '0"%"', "7"),
        (7, "000", "007"),
        (0.1 + 0.2, "General", "0.3"),
        (1234.5, "#,##0.00", "1234.5"),
        (True, "General", "TRUE"),
        (datetime(2024, 3, 1), 'yyyy"年"m"月"d"日"', "2024-03-01"),
        (datetime(2024, 3, 1, 8, 30), "yyyy-mm-dd hh:mm", "2024-03-01 08:30:00"),
        (time(8, 30), "h:mm", "08:30:00"),
        (" two\nlines ", "General", "two lines"),
    ],
)
def test_a_cell_reads_as_its_format_shows_it(value, form, text):
    def change(book):
        book["data"]["B2"], book["data"]["B2"].number_format = value, form

    assert grid(workbook(change))[1] == ["sun", text, "no"]


def test_a_merged_title_and_an_offset_change_nothing():
    rows = [[], [None, "Title"], *([None, *row] for row in ROWS)]
    assert grid(workbook(lambda book: book["data"].merge_cells("B2:D2"), data=rows)) == TEXT


def test_a_cell_merged_down_holds_for_each_row_and_a_header_may_have_two_tiers():
    def change(book):
        for cells in ("A1:A2", "B1:C1", "D1:D2", "A3:A4"):
            book["data"].merge_cells(cells)

    rows = [["sky", "marks", None, "y"], [None, "a", "b"], ["sun", 1, 2, "no"], [None, 3, 4, "yes"]]
    expected = [["sky", "a", "b", "y"], ["sun", "1", "2", "no"], ["sun", "3", "4", "yes"]]
    assert grid(workbook(change, data=rows)) == expected


def test_a_formula_gives_its_saved_value_and_is_refused_without_one():
    data = workbook(data=[ROWS[0], ["sun", "=3/2", "no"], *ROWS[2:]])
    assert "formula in B2" in str(refusal(data))
    saved = repacked(data, FIRST_SHEET, lambda xml: xml.replace(b"</f><v />", b"</f><v>1.5</v>"))
    assert grid(saved) == TEXT


def test_the_first_visible_sheet_with_a_table_is_read_unless_one_is_named():
    def hide(book):
        book["old"].sheet_state = "hidden"

    data = workbook(hide, cover=[["Read me"], ["first"]], old=ROWS[:3], data=ROWS, more=ROWS[:2])
    sheet = read_sheet(data)
    assert (sheet.worksheet, sheet.other_worksheets, len(sheet)) == ("data", ["more"], 3)
    assert grid(data, sheet="old") == TEXT[:3]
    assert "“cover”, “old”, “data”, “more”" in str(refusal(data, sheet="Data"))


@pytest.mark.parametrize(
    ("rows", "key"),
    [
        (b"<row><c><v>1</v></c></row>" * 201_000, "reading.many_rows"),
        (b"<row>" + b"<c><v>1</v></c>" * 1001 + b"</row>", "reading.many_columns"),
        (b"<row>" + b"<c><v>1</v></c>" * 20_000 + b"</row>", "reading.many_cells"),
    ],
    ids=["rows", "columns", "cells"],
)
def test_a_sheet_past_a_limit_is_refused(rows, key):
    data = repacked(BOOK, FIRST_SHEET, lambda xml: xml.replace(b"</sheetData>", rows + b"</sheetData>"))
    assert refusal(data).key == key


def test_a_workbook_that_unpacks_past_the_limit_is_refused(monkeypatch):
    monkeypatch.setattr(packing, "_MOST_UNPACKED", 1000)
    assert refusal(BOOK).key == "reading.large_workbook"


def test_damaged_and_protected_workbooks_are_told_apart():
    assert refusal(BOOK[:-40]).key == "reading.bad_workbook"
    assert refusal(b"\xd0\xcf\x11\xe0" + "EncryptedPackage".encode("utf-16-le")).key == "reading.password"


def spliced(data, place, length, insert):
    at = int(place * len(data))
    return data[:at] + insert + data[at + length :]


def is_whole_or_refused(data):
    with suppress(InputError):
        sheet = read_sheet(data)
        assert {len(column.cells) for column in sheet.columns} == {len(sheet)}
        assert len(prepare(sheet, infer(sheet))) <= len(sheet)


DAMAGE = st.tuples(
    st.floats(0, 1), st.integers(0, 9), st.text("{},'\"%?@<>/ \n19aé\\", max_size=4).map(str.encode)
)


@quick
@given(
    st.sampled_from([None, FIRST_SHEET, "xl/workbook.xml", "xl/styles.xml", "[Content_Types].xml"]), DAMAGE
)
def test_a_damaged_workbook_gives_a_table_or_a_message(part, damage):
    is_whole_or_refused(
        repacked(BOOK, part, lambda xml: spliced(xml, *damage)) if part else spliced(BOOK, *damage)
    )


@settings(quick, max_examples=300)
@given(DAMAGE)
def test_a_damaged_arff_file_gives_a_table_or_a_message(damage):
    is_whole_or_refused(spliced(ARFF.encode(), *damage))


def test_arff_has_quotes_comments_missing_cells_and_sparse_rows():
    assert grid(ARFF.encode()) == [
        ["the sky", "grade", "mass", "play"],
        ["sun", "1", "1.5", "no"],
        ["light rain", "2", "?", "yes"],
        ["it's", "3", "2", "no"],
        ["sun", "2", "0", "no"],
    ]


def test_nominal_attributes_are_categories_in_their_declared_order():
    sheet = read_sheet(ARFF.encode())
    table = prepare(sheet, infer(sheet))
    assert (table.attributes[1].values, table.target.values) == (["3", "1", "2"], ["yes", "no"])


@pytest.mark.parametrize(
    ("row", "message"),
    [
        ("fog,1,1,no", "Line 12 gives “the sky” the value “fog”"),
        ("sun,1,1", "Line 12 has 3 cells"),
        ("{4 no}", "indices from 0 to 3"),
        ("sun,1,1,no,{2}", "weight"),
        ("'sun,1,1,no", "quote on line 12"),
    ],
)
def test_a_bad_arff_row_is_refused_with_its_line(row, message):
    assert message in str(refusal((ARFF + row).encode()))
