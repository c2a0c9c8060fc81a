import csv
import io
import json
from contextlib import suppress
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from id3core.errors import InputError
from id3core.table.inference import infer
from id3core.table.notes import notes
from id3core.table.preparing import prepare
from id3core.table.reading import read_sheet

INPUTS = Path(__file__).parents[2] / "data" / "inputs"
EXPECTED = json.loads((INPUTS / "expected.json").read_bytes())
REFUSALS = {
    "two_halves_side_by_side.csv": "repeated on line 1: “天气”, “温度”",
    "ragged_row.csv": "Line 6 has 6 cells where the header has 5",
    "no_header.csv": "looks like data.*without a header",
    "measurement_as_target.csv": "“price” is a measurement.*another target, or bin",
    "header_only.csv": "no rows",
    "empty.csv": "file is empty",
}
ROWS = [["sky", "wind", "play"], ["sun", "1,5", "no"], ["light rain", "2", "yes"], ["sun", "3", "yes"]]
CLEAN = 'sky,wind,play\nsun,"1,5",no\nlight rain,2,yes\nsun,3,yes\n'


def table_in(name):
    sheet = read_sheet((INPUTS / name).read_bytes())
    table = prepare(sheet, infer(sheet))
    return [(c.name, list(c.values), list(c.codes)) for c in [*table.attributes, table.target]]


def grid(text, encoding="utf-8", **options):
    sheet = read_sheet(text.encode(encoding), **options)
    return [sheet.names, *map(list, zip(*(column.cells for column in sheet.columns), strict=True))]


@pytest.mark.parametrize("name", EXPECTED)
def test_each_sample_file_gives_its_table_or_its_refusal(name):
    expected = EXPECTED[name]
    if "refused" in expected:
        with pytest.raises(InputError, match=REFUSALS[name]):
            table_in(name)
    elif "same_as" in expected:
        assert table_in(name) == table_in(expected["same_as"])
    else:
        *attributes, (_, classes, codes) = table_in(name)
        assert len(codes) == expected["rows"]
        assert len(classes) == expected.get("classes", len(classes))
        assert expected["root"] in [None, *(attribute[0] for attribute in attributes)]


@pytest.mark.parametrize(
    "text",
    [
        CLEAN.replace("\n", "\r"),
        CLEAN.replace("\n", "\r\r\n"),
        CLEAN.replace("light rain", '"light\nrain"'),
        CLEAN.replace("sun", " sun\u200b\u3000"),
        CLEAN.replace("sky,wind,", "sky，wind，").replace(",2,", "，2,"),
        "Weather, by day\n\n" + CLEAN + "\nFrom the club's diary\n",
        "# saved on Monday, at noon\n" + CLEAN + "注：无\nTotal,6.5,\n",
        "```csv\n" + CLEAN + "```\n",
        CLEAN + "sky,wind,play\n",
        '"sky,wind,play"\n"sun,""1,5"",no"\n"light rain,2,yes"\n"sun,3,yes"\n',
        "sep=;\nsky;wind;play\nsun;1,5;no\nlight rain;2;yes\nsun;3;yes",
        "\tsky\t\twind\tplay\n\tsun\t\t1,5\tno\n\tlight rain\t\t2\tyes\n\tsun\t\t3\tyes",
        "sky         wind  play\nsun         1,5   no\nlight rain  2     yes\nsun         3     yes",
        'sky wind play\nsun 1,5 no\n"light rain" 2 yes\nsun 3 yes',
        "Here it is:\n**sky**|wind|play\n:--|--:|---\nsun|1,5|no\nlight rain|2|yes\nsun|3|yes\nEnjoy!",
    ],
)
def test_a_table_as_people_save_it_reads_as_the_clean_one(text):
    assert grid(text) == ROWS


@pytest.mark.parametrize(
    ("encoding", "text"),
    [
        ("big5", "天氣,溫度,是否打球\n晴,高,否\n陰,低,是\n雨,中,是"),
        ("utf-16", "天气,打球\n晴,否\n雨,是"),
        ("cp1252", "café,qualité\nélevé,oui\nléger,non"),
        ("utf-8", "größe,±\n25°C,×\n5€,±1"),
        ("utf-8", "name,2019,2020,class\nAnn,3,4,a\nBob,5,2019,b"),
        ("utf-8", "A,B,C,class\nA,B,C,x\nB,A,A,y\nC,C,B,x"),
        ("utf-8", "0,1,2\n0,1,1\n1,0,0\n1,1,0"),
        ("utf-8", "play\nyes\nnot today\nno"),
    ],
)
def test_unusual_but_legitimate_tables_are_read_as_written(encoding, text):
    assert grid(text, encoding) == [line.split(",") for line in text.split("\n")]


def test_a_markdown_row_of_minus_signs_is_data():
    assert grid("|test|ill|\n|-|-|\n|+|+|\n|-|-|")[1:] == [["+", "+"], ["-", "-"]]


def test_row_numbers_under_no_heading_get_a_name():
    assert grid(",y\n0,p\n1,q")[0] == ["#", "y"]
    assert grid('"x" "y"\n"1" "a" "p"\n"2" "b" "q"')[0] == ["#", "x", "y"]


def test_the_caller_settles_whether_the_first_row_is_a_header():
    text = "5.1,a\n4.9,a\n6.3,b"
    with pytest.raises(InputError, match="looks like data"):
        grid(text)
    assert grid(text, header=False)[:2] == [["X1", "X2"], ["5.1", "a"]]
    assert grid(text, header=True)[:2] == [["5.1", "a"], ["4.9", "a"]]


@pytest.mark.parametrize(
    ("data", "message"),
    [
        (b"a,b,c\n1,2,x\n3,y\n5,6,x", "Line 3 has 2 cells"),
        (b"a,b,\n1,x,\n2,y,oops\n3,x,", "Line 3 has 3 cells"),
        (b'a,b\n1,x\n2,"y\n3,x\n', "line 3 starts with a double quote"),
        (b'a,b,c\n1,2,"\n3,4,x\n5,6,"\n', "line 2 starts with a double quote"),
        (b"\xd0\xcf\x11\xe0\xa1\xb1", "old Excel"),
        (b"\x89PNG\r\n\x1a\n\x00\x00\x00\rIHDR\x00", "not a table"),
        (b",,\n \n", "empty"),
        (b"1,2,3\n4,5,6\n7,8,9", "looks like data"),
        (b"a,b\n" + b"1,x\n" * 200_001, "limit of 200,000"),
        (b"a," * 1001, "limit of 1,000"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_refusal_names_its_cause(data, message):
    with pytest.raises(InputError, match=message):
        read_sheet(data)


@pytest.mark.parametrize(("limit", "value"), [("CELLS", 8), ("MEGABYTES", 0)])
def test_too_many_cells_or_bytes_are_refused(monkeypatch, limit, value):
    monkeypatch.setattr(f"id3core.table.limits.{limit}", value)
    with pytest.raises(InputError, match=f"limit (of|is) {value}"):
        grid(CLEAN)


PIECES = [*',,,;\t|"\n\n\n\r -.%#?()019aAb，是', "sep=", "---", "1e999", "NA", "Total"]


@settings(derandomize=True, max_examples=400, deadline=None)
@given(
    st.binary() | st.lists(st.sampled_from(PIECES), max_size=50).map("".join).map(str.encode),
    st.sampled_from([None, True, False]),
)
def test_any_bytes_give_a_well_formed_sheet_or_an_input_error(data, header):
    with suppress(InputError):
        sheet = read_sheet(data, header)
        assert len(set(sheet.names)) == len(sheet.names) > 0
        assert {len(column.cells) for column in sheet.columns} == {len(sheet)}
        notes(sheet, infer(sheet))
        prepare(sheet, infer(sheet))


@settings(derandomize=True, deadline=None)
@given(
    st.lists(st.lists(st.text('ab1,;"|，晴', min_size=1), min_size=3, max_size=3), min_size=1),
    st.sampled_from(",;\t"),
)
def test_what_the_csv_module_writes_is_read_back(body, separator):
    out = io.StringIO()
    csv.writer(out, delimiter=separator).writerows([["x", "y", "z"], *body])
    assert grid(out.getvalue()) == [["x", "y", "z"], *body]
