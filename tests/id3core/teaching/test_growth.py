import json
import re
from random import Random

import pytest

from id3core.analysis.candidates import working
from id3core.locales import LANGUAGES, say
from id3core.table.labels import Labels
from id3core.teaching import growth
from id3core.tree.grow import grow
from id3core.tree.options import Forced, Options
from tests.random_tables import random_case
from tests.tables import CHECKOUT, table_named, table_of

TEMPLATES = json.loads((CHECKOUT / "id3core/locales/en/growth.json").read_bytes())


def narrator(tree, node=0, labels=None):
    return growth.Narrator(tree, working(tree, tree.nodes[node]), labels or Labels())


def test_every_step_has_a_sentence_in_both_languages_and_every_sentence_is_reached(monkeypatch):
    reached = {"growth.cut_at"}  # It is worded outside the module, and has a test of its own.
    monkeypatch.setattr(growth, "say", lambda key, **fields: reached.add(key) or say(key, **fields))
    for seed in range(250):
        case = random_case(seed, sizes=(1, 4, 6, 9, 20))
        tree = grow(case.table, case.options, [Forced((), Random(seed).choice(case.names))] * (seed % 3 == 0))
        narrators = [narrator(tree, node.id) for node in tree.nodes]
        told = [each.sentences() for each in narrators]
        texts = [told[node][line] for node, line in growth.steps(tree)[:-1]]
        texts += [growth.conclusion(tree), *(remark for each in narrators for remark in each.remarks())]
        for text in texts:
            assert set(text) == set(LANGUAGES)
            assert text["en"].endswith(".") and text["zh"].endswith("。")
            assert not re.search(
                r"[{}]|None|“”|\b1 (rows|branches|attributes)|-0\.000", text["en"] + text["zh"]
            )
        assert all(growth.deciding_line(node) in told[node.id] for node in tree.nodes)
    narrator(grow(table_of({"a": "ffTT", "b": "fTfT", "y": "nyyn"}))).sentences()
    assert reached == {f"growth.{key}" for key in TEMPLATES}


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
