import json
import re
from dataclasses import replace
from itertools import cycle
from random import Random

import pytest

from id3core import locales
from id3core.analysis.candidates import working
from id3core.analysis.validation import fit_sheet
from id3core.table.labels import Labels
from id3core.teaching import growth
from id3core.teaching.narration import Narrator
from id3core.teaching.remarks import remarks
from id3core.tree.fitting import fit
from id3core.tree.grow import grow
from id3core.tree.options import Forced, Options
from tests.random_tables import random_case
from tests.tables import CHECKOUT, sheet_of, table_named, table_of
from tests.variants import VARIANTS


def narrator(tree, node=0, labels=None):
    return Narrator(tree, working(tree, tree.nodes[node]), labels or Labels())


def test_every_sentence_is_reached_and_is_whole_in_both_languages(monkeypatch):
    reached, template = set(), locales._template
    monkeypatch.setattr(
        locales, "_template", lambda language, key: reached.add(key) or template(language, key)
    )
    trees = [grow(table_of({"a": "ffTT", "b": "fTfT", "y": "nyyn"}))]
    many_valued = table_of({"a": "ppqqrr", "b": "xxxxxx", "y": "nnyynn"})
    trees += [grow(many_valued, VARIANTS["c45"], forced) for forced in ([], [Forced((), "a")])]
    slivers = table_of({"a": [*"pqqq", "", ""], "b": "uuvvww", "y": "nnyyny"})
    trees.append(grow(slivers, Options(fractional=True, min_rows=0), [Forced((), "a")]))
    trees.append(fit(table_named("south_german_credit"), VARIANTS["c45"]))
    for seed, options in zip(range(700), cycle(VARIANTS.values())):
        case = random_case(seed, sizes=(14, 30) if options.validates else (1, 4, 6, 9, 20, 40))
        options = replace(
            options,
            min_gain=case.options.min_gain,
            max_depth=case.options.max_depth,
            min_rows=case.options.min_rows,
        )
        forced = [Forced((), Random(seed).choice(case.names))] * (seed % 3 == 0)
        trees.append(fit_sheet(*sheet_of(case.columns, case.numeric), options, forced))
    for tree in trees:
        texts = [growth.conclusion(tree)]
        for each in (narrator(tree, node.id) for node in tree.nodes):
            texts += [*each.sentences().values(), *remarks(each)]
        assert all(text["en"].endswith(".") and text["zh"].endswith("。") for text in texts)
    keys = json.loads((CHECKOUT / "id3core/locales/en/growth.json").read_bytes())
    assert {f"growth.{key}" for key in keys} - reached == set()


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
