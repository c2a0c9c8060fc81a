import json
from pathlib import Path

import pytest

from tests.workbooks import ROWS, workbook

INPUTS = Path(__file__).parents[1] / "data" / "inputs"
EXPECTED = json.loads((INPUTS / "expected.json").read_bytes())
REFUSALS = {
    "two_halves_side_by_side.csv": ["repeated on line 1: “天气”, “温度”"],
    "ragged_row.csv": ["Line 6 has 6 cells where the header has 5"],
    "no_header.csv": ["looks like data", "--no-header"],
    "measurement_as_target.csv": ["“price” is a measurement", "--target", "--bin"],
    "header_only.csv": ["no rows"],
    "empty.csv": ["file is empty"],
}


@pytest.fixture
def traced(id3lab):
    return lambda *arguments: json.loads(id3lab("tree", *arguments, "--format", "json").stdout)


def facts(trace):
    root, *others = trace["nodes"]
    return {
        "rows": trace["rows"],
        "root": root["attribute"],
        "threshold": root["threshold"],
        "prediction": root["prediction"],
        "nodes": len(trace["nodes"]),
        "classes": len(trace["classes"]),
        "branches": [node["branch"] for node in others if node["parent"] == 0],
    }


def shape(trace):
    return [(node["parent"], node["branch"], node["attribute"], node["counts"]) for node in trace["nodes"]]


@pytest.mark.parametrize("name", sorted({path.name for path in INPUTS.glob("[!.]*")} - {"expected.json"}))
def test_each_sample_file_gives_its_expected_result(name, id3lab, traced):
    expected = EXPECTED[name]
    if "refused" in expected:
        result = id3lab("tree", INPUTS / name)
        assert result.exit_code == 2
        assert all(words in result.stderr for words in REFUSALS[name])
    elif "same_as" in expected:
        assert shape(traced(INPUTS / name)) == shape(traced(INPUTS / expected["same_as"]))
    else:
        found = facts(traced(INPUTS / name))
        assert {fact: found[fact] for fact in expected} == expected


@pytest.mark.parametrize(
    ("text", "flags", "expected"),
    [
        ("a=b,y\n1,p\n2,p\n9,q", "--bin a=b=width:2", {"branches": ["≤ 5", "> 5"]}),
        ("x,y\n1,p\n2,p\n9,q", "--bin x=1.5,3", {"branches": ["≤ 1.5", "(1.5, 3]", "> 3"]}),
        ("x,y\np,1.5\np,2\nq,9", "--bin y", {"classes": 3}),
        ("x,y\nu,p\nu,p\nv,q\n?,p", "--missing fill", {"rows": 4, "branches": ["u", "v"]}),
        ("x,y\nu,p\nu,p\nv,q\n?,p", "--missing drop", {"rows": 3}),
        ("x\ty\n1,200\tp\n1,400\tq", "--decimal comma", {"threshold": 1.3}),
        ("x\ty\n1,200\tp\n1,400\tq", "", {"threshold": 1300}),
        ("x,y\nu,No\nv,no\nw,yes", "--keep-case y", {"classes": 3}),
        ("x,y\nu,A\nv,a\nw,b", "--merge-case y", {"classes": 2}),
    ],
)
def test_flags_change_how_the_table_is_read(text, flags, expected, tmp_path, traced):
    (path := tmp_path / "table.csv").write_text(text)
    found = facts(traced(path, *flags.split()))
    assert {fact: found[fact] for fact in expected} == expected


def test_a_sheet_is_chosen_by_name(tmp_path, id3lab, traced):
    (path := tmp_path / "book.xlsx").write_bytes(workbook(one=ROWS, two=ROWS[:3]))
    assert "“two”. Options: --sheet NAME." in id3lab("tree", path).stderr
    assert traced(path, "--sheet", "two")["rows"] == 2


def test_a_bin_flag_that_cannot_be_read_is_refused(id3lab):
    result = id3lab("tree", INPUTS / "na_among_numbers.csv", "--bin", "mass=wide")
    assert (result.exit_code, "width, frequency or entropy" in result.stderr) == (2, True)
