import re

import pytest

from id3core.analysis.candidates import working
from id3core.table.labels import Labels
from id3core.teaching import growth
from id3core.teaching.narration import Narrator
from id3core.tree.grow import grow
from id3core.tree.options import Options
from tests.tables import table_named, table_of


def narrator(tree, node=0, labels=None):
    return Narrator(tree, working(tree, tree.nodes[node]), labels or Labels())


def test_the_steps_follow_the_recursion():
    assert growth.steps(grow(table_of({"a": "pq", "y": "ny"}))) == [
        *[(0, "start"), (0, "gains"), (0, "choose"), (0, "split")],
        *[(1, "pure"), (2, "pure"), (0, "done")],
    ]


def test_the_tennis_root_is_explained_with_its_figures_and_translated_names():
    labels = Labels({"outlook": {"zh": "天气", "en": "Outlook"}})
    told = narrator(grow(table_named("play_tennis")), labels=labels).sentences()
    assert re.search("“Outlook”.*0.247.*0.152.*“humidity”", told["choose"]["en"])
    assert re.search("“天气”.*14.*3.*0.940.*0.694", told["split"]["zh"])


def test_a_cut_is_named_with_its_threshold():
    told = narrator(grow(table_of({"x": "1234", "y": "aabb"}, ["x"]))).sentences()
    assert "“x” at 2.5" in told["split"]["en"]


@pytest.mark.parametrize(("least", "gain"), [(0.247, "0.2467"), (0.24675, "0.2467498")])
def test_a_gain_just_below_the_minimum_is_not_rounded_up_to_it(least, gain):
    told = narrator(grow(table_named("play_tennis"), Options(min_gain=least))).sentences()
    assert f"only {gain}, below the minimum of {least}" in told["weak"]["en"]
