"""The figures of the textbooks' worked examples, as computed independently."""

import json
from fractions import Fraction

import pytest

from id3core.analysis.trace import trace
from id3core.table.inference import adjusted, infer
from id3core.table.preparing import prepare
from id3core.table.sheet import Sheet, TextColumn
from id3core.tree.grow import grow
from id3core.tree.options import Options
from tests.tables import REFERENCE, present, sheet_named, table_named

EXAMPLES = [
    ("quinlan_1986", "play_tennis", []),
    ("play_tennis_sunny_as_in_course_notes", "play_tennis", ["sunny"]),
    ("play_tennis_zh", "play_tennis_zh", []),
    ("han_kamber", "buys_computer", []),
    ("li_hang/example_5_2", "loan_application", []),
    ("li_hang/node_有自己的房子_否", "loan_application", ["否"]),
    ("zhou_4_2", "watermelon_2", []),
    ("zhou_4_2/node_纹理_清晰", "watermelon_2", ["清晰"]),
    ("zhou_4_4_1/node_纹理_清晰", "watermelon_3", ["清晰"]),
    ("zhou_4_4_1/node_纹理_稍糊", "watermelon_3", ["稍糊"]),
]


def book(place):
    section = json.loads(present(REFERENCE / "reference/textbook.json").read_bytes())
    for key in place.split("/"):
        section = section[key]
    return section


def exact(figure):
    return pytest.approx(figure["exact"] if isinstance(figure, dict) else figure, abs=1e-12)


def node_at(name, branches):
    """A node of the trace, and its candidates by name."""
    nodes = trace(grow(table_named(name)))["nodes"]
    node = nodes[0]
    for branch in branches:
        node = next(each for each in nodes if (each["parent"], each["branch"]) == (node["id"], branch))
    return node, {candidate["attribute"]: candidate for candidate in node["candidates"]}


def test_the_tennis_root_has_quinlans_figures_unrounded():
    node, candidates = node_at("play_tennis", [])
    assert node["entropy"] == exact(0.9402859586706311)
    assert [each["gain"] for each in candidates.values()] == exact(
        [0.24674981977443933, 0.02922256565895487, 0.15183550136234159, 0.04812703040826949]
    )


@pytest.mark.parametrize(("place", "name", "branches"), EXAMPLES)
def test_a_worked_example_is_reproduced(place, name, branches):
    section = book(place)
    node, candidates = node_at(name, branches)
    if "entropy" in section:
        assert node["entropy"] == exact(section["entropy"])
    if "tied" in section:
        assert node["ties"] == section["tied"]
    for attribute, figure in section.get("conditional_entropy", {}).items():
        assert candidates[attribute]["conditional_entropy"] == exact(figure)
    for attribute, figure in section["gain"].items():
        ours = candidates.get(attribute, {"gain": 0})
        if isinstance(figure, dict) and "threshold" in figure:
            assert (ours["gain"], ours["threshold"]) == (exact(figure["gain"]), figure["threshold"])
        else:
            assert ours["gain"] == exact(figure)


@pytest.mark.parametrize("attribute", ["密度", "含糖率"])
def test_the_watermelons_numbers_are_cut_where_the_book_cuts_them(attribute):
    figures = book(f"zhou_4_4_1/{attribute}")
    ours = node_at("watermelon_3", [])[1][attribute]
    assert (ours["gain"], ours["threshold"]) == (exact(figures["gain"]), figures["threshold"]["exact"])


def test_the_watermelon_tree_has_the_books_tie_and_empty_branch():
    section = book("zhou_4_2/node_清晰_稍蜷")
    node, _ = node_at("watermelon_2", ["清晰", "稍蜷"])
    assert [row + 1 for row in node["rows"]] == section["rows"]
    assert node["ties"] == section["tied"]
    assert [f"{node['attribute']}={value}" for value in node["empty_branches"]] == [section["empty_branch"]]
    assert node["prediction"] == section["label_parent_majority"]


def test_a_row_number_that_is_kept_has_the_books_gain_and_wins():
    gain, sheet = book("zhou_4_2/row_id")["gain"], sheet_named("watermelon_2")
    numbered = Sheet([*sheet.columns, TextColumn("编号", [str(row + 1) for row in range(len(sheet))])])
    settings = infer(numbered, sheet.names[-1])
    root = grow(prepare(numbered, adjusted(settings, categorical=["编号"], keep=["编号"]))).root
    assert (root.split.attribute.name, root.gain) == ("编号", exact(gain))


def test_the_watermelons_intrinsic_values_are_the_books():
    section = book("zhou_4_2")
    root = trace(grow(table_named("watermelon_2"), Options(criterion="gain_ratio")))["nodes"][0]
    assert {each["attribute"]: (each["split_info"], each["score"]) for each in root["candidates"]} == {
        name: (exact(figure), exact(section["gain"][name]["exact"] / figure["exact"]))
        for name, figure in section["intrinsic_value"].items()
    }


def test_the_watermelons_with_gaps_have_the_books_gains_and_weights():
    section = book("zhou_4_4_2")
    root, *others = trace(grow(table_named("watermelon_2_alpha"), Options(fractional=True)))["nodes"]
    assert {each["attribute"]: (each["gain"], 17 * each["known_share"]) for each in root["candidates"]} == {
        name: (exact(figure), exact(section["known_rows"][name])) for name, figure in section["gain"].items()
    }
    eighth_row = {
        node["branch"]: node["weights"][node["rows"].index(7)] for node in others if node["parent"] == 0
    }
    assert eighth_row == {
        name: exact(float(Fraction(share))) for name, share in section["纹理_branch_weights"].items()
    }
