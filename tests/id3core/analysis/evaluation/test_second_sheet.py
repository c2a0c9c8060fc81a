from dataclasses import replace

import pytest

from id3core.analysis.evaluation.predicting import predict_rows
from id3core.analysis.evaluation.reading import read_samples
from id3core.analysis.validation import fit_sheet
from id3core.errors import InputError
from id3core.table.inference import adjusted, infer
from id3core.table.labels import Labels
from id3core.table.preparing import prepare
from id3core.table.reading import read_sheet
from id3core.table.settings import Bins
from id3core.table.sheet import Sheet, TextColumn
from id3core.tree.grow import grow
from id3core.tree.options import Options


def sheet(**columns):
    return Sheet([TextColumn(name, cells.split("|")) for name, cells in columns.items()])


def read(home, other, labels=None, **changes):
    settings = adjusted(infer(home), **changes)
    return read_samples(other, prepare(home, settings), home, settings, labels).columns


@pytest.mark.parametrize(
    ("own", "new", "changes", "expected"),
    [
        ("Yes|No|Yes|No", "YES|no|?|maybe", {}, ["Yes", "No", "", "maybe"]),
        ("Yes|yes|Yes|No", "yes|yEs", {}, ["Yes", "Yes"]),
        ("Yes|yes|Yes|No", "yes|YES", {"keep_case": ["x"]}, ["yes", "YES"]),
        ("AA|AA|BB|BB", "aa|Aa", {}, ["aa", "Aa"]),
        ("1|2|1|2", "1.0|２|NA|3", {}, ["1", "2", "", "3"]),
        ("NA|EU|NA|EU", "NA|", {}, ["NA", ""]),
        ("1,5|2,5|3,25|4,5", "1,234|n/a", {}, [1.234, None]),
        ("1.5|2.5|3.25|4.5", "1,234|缺考", {}, [1234, None]),
        ("1.5|2.5|3.25|4.5", "1,234|2,5", {}, [1.234, 2.5]),
        ("10%|25.5%|40%|75%", "0.4|0.255", {}, [40, 25.5]),
        ("10%|25.5%|40%|75%", "40|7%", {}, [40, 7]),
        ("0.1|0.25|0.4|0.75", "40%|0.3", {}, [0.4, 0.3]),
        ("10.5|25|40|75", "40%|3", {}, [40, 3]),
    ],
)
def test_a_cell_is_read_as_it_would_have_been_in_the_training_table(own, new, changes, expected):
    assert read(sheet(x=own, y="p|q|p|q"), sheet(x=new), **changes)["x"] == expected


def test_columns_are_found_in_any_order_and_language():
    home = sheet(sky="sun|rain", wind="low|high", play="yes|no")
    labels = Labels(
        {"sky": {"zh": "天气", "en": "sky"}, "play": {"zh": "打球", "en": "play"}},
        {"sky": {"sun": {"zh": "晴", "en": "sunny"}}, "play": {"no": {"zh": "否", "en": "no"}}},
    )
    other = read_sheet("打球,extra,WIND,天气\n否,1,low,晴\nyes,2,high,sunny\n".encode())
    assert read(home, other, labels) == {
        "sky": ["sun", "sun"],
        "wind": ["low", "high"],
        "play": ["no", "yes"],
    }


@pytest.mark.parametrize(
    ("other", "message"),
    [
        (sheet(mass="1", z="2"), "lacks “sky”.*“mass”, “z”"),
        (sheet(mass="heavy", sky="a"), "“mass” holds numbers.*“heavy”"),
        (sheet(mass="1", Sky="a", SKY="b"), "several columns.*“Sky”, “SKY”"),
    ],
)
def test_a_table_that_does_not_fit_is_refused_with_the_cause(other, message):
    with pytest.raises(InputError, match=message):
        read(sheet(mass="1.5|2.5", sky="a|b", y="p|q"), other)


def test_bins_and_fills_are_the_training_tables():
    home = sheet(x="1.5|2.5|8.5|9.5|10.5", y="low|low|high|high|high")
    settings = replace(adjusted(infer(home), bins={"x": Bins("width", 2)}), missing="fill")
    tree = grow(prepare(home, settings))
    samples = read_samples(sheet(x="-90|-80|6|6.1|"), tree.table, home, settings)
    assert predict_rows(tree, samples) == ["low", "low", "low", "high", "high"]


def test_codes_are_numbers_to_an_algorithm_that_cuts_them():
    home = sheet(x="1|1|5|5", y="p|p|q|q")
    tree = fit_sheet(home, infer(home), Options(algorithm="cart"))
    assert read_samples(sheet(x="4,5|1"), tree.table, home, infer(home)).columns == {"x": [4.5, 1]}
