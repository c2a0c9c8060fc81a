import pytest

from id3core.analysis.text_tree import text_tree
from id3core.table.labels import Labels
from id3core.tree.grow import grow
from id3core.tree.options import Forced, Options
from tests.tables import table_of


def lines(columns, *how):
    tree = grow(table_of(columns), *how)
    return [f"{line.guide}{line.head['en']} {line.remark['en']}" for line in text_tree(tree, Labels())]


def test_a_tree_shows_counts_gains_and_empty_branches():
    assert lines({"a": "pppqqqqqq", "b": "uuvuuvvww", "y": "nnyyyyyyy"}) == [
        "y [n: 2, y: 7] split on “a”, gain 0.458",
        "├─ a = p [n: 2, y: 1] split on “b”, gain 0.918",
        "│  ├┄ b: w → n empty branch: the majority answers",
        "│  ├─ b = u → n [n: 2] pure",
        "│  └─ b = v → y [y: 1] pure",
        "└─ a = q → y [y: 6] pure",
    ]


@pytest.mark.parametrize(
    ("how", "ending"),
    [
        ([], "gain 0.000; tied with “b”, and the leftmost column wins"),
        ([None, [Forced((), "b")]], "split on “b”, gain 0.000; forced"),
        ([Options(max_depth=0)], "depth limit reached; classes tied, settled by the class order"),
        ([Options(min_rows=5)], "fewer rows than the minimum; classes tied, settled by the class order"),
        ([Options(min_gain=0.1)], "best gain below the minimum; classes tied, settled by the class order"),
    ],
)
def test_a_line_says_what_decided(how, ending):
    assert lines({"a": "ffTT", "b": "fTfT", "y": "nyyn"}, *how)[0].endswith(ending)


def test_a_class_tie_that_the_parent_settles_is_named():
    assert lines({"a": "ppq", "y": "nyy"})[1] == (
        "├─ a = p → y [n: 1, y: 1] no attribute divides these rows;"
        " classes tied, settled by the counts further up"
    )
