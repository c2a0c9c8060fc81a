import re
from dataclasses import replace
from random import Random

import pytest

from id3core.api import greedy
from id3core.api.experiment import Experiment, Setup, Workbench
from id3core.table.inference import adjusted, infer
from id3core.table.labels import Labels
from id3core.tree.options import Forced, Options
from tests.random_tables import random_case
from tests.tables import sheet_named, sheet_of


def experiment(name, forced=(), **changes):
    sheet = sheet_named(name)
    return Experiment(Workbench(), sheet, Labels(), Setup(adjusted(infer(sheet), **changes), forced=forced))


def test_the_tennis_path_has_the_textbooks_gains_and_loses_the_used_attribute():
    tennis = experiment("play_tennis")
    [sunny] = [node.id for node in tennis.tree.nodes if node.branch == "sunny"]
    reply = greedy.path(tennis, sunny)
    assert reply["attributes"] == ["outlook", "humidity", "windy", "temperature"]
    root, below = (row["cells"] for row in reply["rows"])
    assert root == pytest.approx([0.247, 0.152, 0.048, 0.029], abs=5e-4)
    assert below == pytest.approx(["used", 0.971, 0.020, 0.571], abs=5e-4)
    assert "scored 0.152 and ranked 2 of 4" in reply["sentence"]["en"]


def test_a_wide_table_keeps_its_winners():
    columns = {f"c{index}": "aabb" for index in range(30)} | {"last": "abab", "y": "pqqp"}
    sheet, settings = sheet_of(columns)
    shown = greedy.path(Experiment(Workbench(), sheet, Labels(), Setup(settings)), 0)["attributes"]
    assert (len(shown), shown[0], shown[-1]) == (20, "c0", "last")


@pytest.mark.parametrize("seed", range(40))
def test_every_tab_answers_for_any_table(seed):
    case = random_case(seed, sizes=(1, 5, 13, 20))
    sheet, settings = sheet_of(case.columns, case.numeric)
    whole = Experiment(Workbench(), sheet, Labels(), Setup(settings, case.options))
    for node in whole.tree.nodes:
        rows = greedy.path(whole, node.id)["rows"]
        reached = [row["node"] for row in rows if not row["ahead"]]
        assert (reached[0], reached[-1]) == (0, node.id)
        assert len(rows) == len({row["node"] for row in rows}) <= 5
    less = whole.with_setup(replace(whole.setup, settings=adjusted(settings, drop=["a"])))
    reply = greedy.removal(less, ["a"])
    asks = [node.id for node in whole.tree.nodes if node.split and node.split.attribute.name == "a"]
    assert len(reply["before"]["nodes"]) == len(whole.tree.nodes)
    assert set(asks) <= set(reply["differing"][0])
    assert bool(asks) == bool(reply["differing"][1])
    assert greedy.smallest(whole)["sentence"]["zh"]


def test_only_the_subtree_that_changed_is_marked():
    reply = greedy.removal(experiment("play_tennis", drop=["humidity"]), ["humidity"])
    marked = [reply["before"]["nodes"][node]["branch"] for node in reply["differing"][0]]
    assert sorted(marked) == ["high", "normal", "sunny"]
    assert "Where outlook = sunny, “humidity” (information gain 0.971) gives way" in reply["sentence"]["en"]


@pytest.mark.parametrize(
    ("name", "lure", "nodes"), [("stair_light", "time", 7), ("late_parcels", "parcel_id", 5)]
)
def test_id3_takes_the_lure_in_each_generated_table(name, lure, nodes):
    lured = experiment(name, keep=[lure])
    best = greedy.smallest(lured)["smallest"]
    assert lured.tree.root.split.attribute.name == lure
    assert (best["summary"]["nodes"], best["summary"]["training_accuracy"]) == (nodes, 1)
    assert lure not in [node["attribute"] for node in best["nodes"]]


def test_forced_splits_are_not_held_against_id3():
    reply = greedy.smallest(experiment("play_tennis", forced=(Forced((), "temperature"),)))
    assert (reply["outcome"], reply["own"]["nodes"][0]["attribute"]) == ("already_smallest", "outlook")


def test_the_smallest_trees_split_has_the_score_that_the_path_gives_it():
    melons = experiment("watermelon_3")
    melons = melons.with_setup(replace(melons.setup, options=Options(algorithm="c45")))
    path = greedy.path(melons, 0)
    assert path["rows"][0]["cells"][path["attributes"].index("密度")] == pytest.approx(0.049, abs=5e-4)
    sentence = greedy.smallest(melons)["sentence"]
    assert "“密度”（阈值 0.36，增益率 0.049）" in sentence["zh"]
    assert "“密度” at 0.36 (gain ratio 0.049). C4.5 rules “密度” out" in sentence["en"]


def test_a_threshold_and_its_named_score_share_one_bracket():
    assert (
        "“密度”（阈值 0.3815，信息增益 0.764）"
        in greedy.path(experiment("watermelon_3"), 0)["sentence"]["zh"]
    )


def test_the_smallest_tree_says_when_it_cuts_a_number_elsewhere():
    explained = 0
    for seed in range(40):
        target = Random(seed).choices("pq", k=10)
        sheet, settings = sheet_of({"x": "0123456789", "z": "3719504826", "y": target}, ["x", "z"])
        own = Experiment(Workbench(), sheet, Labels(), Setup(settings))
        sentence = greedy.smallest(own)["sentence"]["en"]
        if taken := re.search(r"At the root.*smallest tree takes “(.)”.*?gain ([\d.]+)\)", sentence):
            path = greedy.path(own, 0)
            score = f"{path['rows'][0]['cells'][path['attributes'].index(taken[1])]:.3f}"
            assert (f"which scores {score}" in sentence) == (score != taken[2])
            explained += score != taken[2]
    assert explained
