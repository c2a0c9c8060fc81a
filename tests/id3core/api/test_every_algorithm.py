"""Every module's requests, at every node, under every algorithm."""

import json
import re
from dataclasses import replace
from random import Random

import pytest
from pytest import approx

from id3core.api import entropy, greedy, picture, plane, tree
from id3core.api.experiment import Experiment, Setup, Workbench
from id3core.table.inference import infer
from id3core.table.labels import Labels
from id3core.tree.options import Forced
from tests.random_tables import random_case
from tests.tables import sheet_named, sheet_of
from tests.variants import VARIANTS

SLIPS = re.compile(
    r"None|“”|\{[a-z_]+[:}]|(?<![\d.])1 (rows|branches|attributes)|-0\.000\b|\d\.\d{13}|\bnan\b|\binf\b"
)


def experiment_of(sheet, settings, options, forced=()):
    return Experiment(Workbench(), sheet, Labels(), Setup(settings, options, tuple(forced)))


def named(name, variant):
    sheet = sheet_named(name)
    return experiment_of(sheet, infer(sheet), VARIANTS[variant])


def texts(reply):
    if isinstance(reply, dict) and set(reply) == {"zh", "en"}:
        yield from reply.values()
    elif isinstance(reply, dict | list | tuple):
        for each in reply.values() if isinstance(reply, dict) else reply:
            yield from texts(each)


def replies(experiment):
    yield (outline := tree.outline(experiment))
    details = [tree.node(experiment, each["id"]) for each in outline["nodes"]]
    assert all(line in details[node]["sentences"] for node, line in outline["steps"][:-1])
    for node, detail in enumerate(details):
        counts = experiment.node(node).counts
        assert sum(detail["weights"] or [1] * len(detail["rows"])) == approx(sum(counts))
        yield from (detail, greedy.path(experiment, node), entropy.mixture(experiment, counts))
        yield entropy.chain(experiment, node, None)
        for candidate in detail["candidates"]:
            yield (chain := entropy.chain(experiment, node, candidate["attribute"]))
            last = [line["terms"][-1]["tex"] for line in chain["lines"] if line["terms"]][-1]
            assert float(last.split()[-1]) == approx(candidate["score"], abs=0.00051)
            in_bars = [row for bar in entropy.rows(experiment, node, candidate["attribute"]) for row in bar]
            assert len(in_bars) == len(set(in_bars)) and set(in_bars) <= set(detail["rows"])
    yield greedy.removal(experiment, [])
    yield picture.tree(experiment, "zh")
    if len(experiment.table) < 10:
        yield greedy.smallest(experiment)
    for args in ({}, {"depth": 1}, {"holdout": 1}):
        yield (partition := plane.partition(experiment, **args))
        yield from (plane.node(experiment, each["id"], **args) for each in partition["tree"]["nodes"])
        if (held := partition["holdout"]) and held["training"]:
            shown = partition["tree"]["summary"]["training_accuracy"]
            assert held["training"][partition["depth"]] == approx(shown)


@pytest.mark.parametrize("variant", VARIANTS)
def test_every_module_answers_at_every_node_in_the_algorithms_own_words(variant):
    for seed in range(12):
        case = random_case(seed, sizes=(14, 24) if VARIANTS[variant].validates else (4, 8, 14, 24))
        limits = {name: getattr(case.options, name) for name in ("min_gain", "max_depth", "min_rows")}
        options = replace(VARIANTS[variant], **limits)
        forced = [Forced((), Random(seed).choice(case.names))] * (seed % 3 == 0)
        for reply in replies(experiment_of(*sheet_of(case.columns, case.numeric), options, forced)):
            json.dumps(reply, allow_nan=False)
            for text in texts(reply):
                assert not SLIPS.search(text), text
                assert options.algorithm == "id3" or "ID3" not in text
                assert options.ranks_by != "gini" or not re.search("entropy|bits|熵", text), text


def test_c45_names_the_average_and_who_fell_below_it():
    root = tree.node(named("play_tennis", "c45"), 0)
    assert re.search("“outlook”.*0.156.*average, 0.119", root["sentences"]["choose"]["en"])
    assert re.search("below the average of 0.119: “wind.*“temperature”", root["remarks"][0]["en"])
    assert root["formulas"][-1].endswith(r"\tfrac{0.247}{1.577} \approx 0.156")


def test_cart_works_in_gini_and_names_its_groups():
    tennis = named("play_tennis", "cart")
    root = tree.node(tennis, 0)
    assert re.search("Gini index falls from 0.459 to 0.357", root["sentences"]["split"]["en"])
    assert re.search("“overcast” against “{rain.*, sunny}”", root["remarks"][0]["en"])
    assert greedy.path(tennis, 0)["rows"][0]["cells"][0] == approx(5 / 49)


def test_the_calculation_with_gaps_is_the_watermelon_books():
    melons = named("watermelon_2_alpha", "fractional")
    lines = entropy.chain(melons, 0, "色泽")["lines"]
    results = [line["terms"][-1]["tex"] for line in lines if line["terms"]]
    assert results[0].endswith("0.985")
    assert results[-1].endswith(r"\tfrac{14}{17}{\times}0.306 = 0.252")


def test_a_pruned_leaf_says_that_it_was_pruned():
    lenses = named("contact_lenses", "c45")
    verdicts = [tree.node(lenses, node.id) for node in lenses.tree.nodes if node.stop == "pruned"]
    assert verdicts and all("A subtree grew here" in each["sentences"]["prune"]["en"] for each in verdicts)
