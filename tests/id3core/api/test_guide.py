"""Exactly the right choices count as right, by answers worked out here from the rows."""

import json
from collections import Counter
from dataclasses import replace
from itertools import pairwise
from math import log2

import pytest
from pytest import approx

from id3core.analysis.holdout import sample_at
from id3core.api import guide, record, sandbox
from id3core.table.inference import infer
from id3core.table.labels import Labels
from id3core.table.reading import read_sheet
from id3core.teaching.growth import steps
from id3core.teaching.guide.using import sample_for
from id3core.tree.grow import grow
from id3core.tree.options import Forced, Options
from id3core.tree.predict import predict
from tests.id3core.api.test_every_algorithm import SLIPS, experiment_of, texts
from tests.random_tables import random_case
from tests.tables import sheet_named, sheet_of
from tests.variants import VARIANTS


class Given:
    """An experiment of which only the tree matters."""

    def __init__(self, tree):
        self.tree, self.labels = tree, Labels()


def rights(question):
    return [choice["id"] for choice in question["choices"] if choice["right"]]


def mixed(labels, gini=False):
    shares = [count / len(labels) for count in Counter(labels).values()]
    return sum(share * (1 - share if gini else -log2(share)) for share in shares)


def gain(rows, name, numeric):
    """The best gain of an attribute by trying every split, with missing cells as a branch."""
    numbers = sorted({row[name] for row in rows if row[name] != ""})
    keys = [lambda cell, at=at: cell if cell == "" else cell <= at for at in numbers] if numeric else [str]
    left = []
    for key in keys[: max(1, len(keys) - 1)]:
        groups = {}
        for row in rows:
            groups.setdefault(key(row[name]), []).append(row["y"])
        left.append(sum(len(group) * mixed(group) for group in groups.values()) / len(rows))
    return mixed([row["y"] for row in rows]) - min(left) if left else 0


def test_the_tennis_questions_have_the_books_answers():
    sheet = sheet_named("play_tennis")
    asked = guide.questions(experiment_of(sheet, infer(sheet), Options()))
    assert {stage: rights(question) for stage, question in asked.items()} == {
        "data": ["3"],
        "entropy": ["0.940"],
        "gain": ["attribute outlook"],
        "grow": ["afresh"],
        "rules": ["28.6%"],
        "predict": ["class no"],
    }


def test_every_attribute_that_ties_for_the_highest_gain_is_right_and_no_other():
    ties = 0
    for seed in range(250):
        case = random_case(seed)
        question = guide.questions(Given(grow(case.table, case.options)))["gain"]
        gains = {name: gain(case.rows, name, name in case.numeric) for name in case.names}
        best = max(gains.values())
        if any(len({row[name] for row in case.rows} - {""}) == 1 for name in case.numeric):
            continue  # One number and gaps: there is no threshold to try.
        winners = {f"attribute {name}" for name in gains if gains[name] > best - 1e-9}
        for choice in question["choices"]:
            assert choice["right"] == (choice["id"] in winners if best > 1e-9 else choice["id"] == "none")
        ties += len(rights(question)) > 1
    assert ties > 5


@pytest.mark.parametrize("variant", VARIANTS)
def test_any_table_gets_six_fair_questions_whose_answers_are_the_trees(variant):
    for seed in range(40):
        sheet, _ = sheet_of(random_case(seed, sizes=(8, 13, 30, 90)).columns)
        experiment = experiment_of(sheet, infer(sheet), VARIANTS[variant])
        if all(not column.use for column in experiment.setup.settings.columns[:-1]):
            continue
        check(experiment)
        check_sandbox(experiment)


@pytest.mark.parametrize("algorithm", ["id3", "c45", "cart"])
def test_tiny_tables_limits_and_forced_splits_get_fair_questions_too(algorithm):
    for seed in range(80):
        case = random_case(seed)
        forced = [Forced((), case.names[-1])] * (seed % 2)
        check(Given(grow(case.table, replace(case.options, algorithm=algorithm), forced)))


def check(experiment):
    tree, asked = experiment.tree, guide.questions(experiment)
    json.dumps([asked, guide.root(experiment), guide.purity(experiment)], allow_nan=False)
    assert not [text for text in texts(asked) if SLIPS.search(text.removeprefix("None of"))]
    for question in asked.values():
        ids = [choice["id"] for choice in question["choices"]]
        assert 0 < len(rights(question)) < len(ids) == len(set(ids))
    labels, gini = list(tree.table.target.codes), tree.options.ranks_by == "gini"
    for name in asked["data"]["attributes"]:
        options = replace(tree.options, pruning="none", max_depth=1)
        if (root := grow(tree.table, options, [Forced((), name)]).root).forced:
            assert rights(asked["data"]) == [str(len(root.split.branches))]
    assert [float(each) for each in rights(asked["entropy"])] == [approx(mixed(labels, gini), abs=0.00051)]
    bars = guide.root(experiment)["bars"]
    assert sum(bar["share"] * bar["height"] for bar in bars) == approx(mixed(labels, gini))
    estimates = sorted(float(choice["id"]) for choice in asked["entropy"]["choices"])
    tallest = max(bar["height"] for bar in bars)
    assert all(high - low > tallest / 10 - 0.001 for low, high in pairwise(estimates))
    assert rights(asked["grow"]) == ["afresh" if tree.nodes[asked["grow"]["node"]].children else "leaf"]
    counts = tree.nodes[asked["rules"]["node"]].counts
    about_support = "its support" in asked["rules"]["prompt"]["en"]
    share = sum(counts) / len(labels) if about_support else max(counts) / sum(counts)
    assert [float(each[:-1]) for each in rights(asked["rules"])] == [approx(100 * share, abs=0.051)]
    sample = sample_for(tree)
    rows = [sample_at(tree.table, row) for row in range(len(labels))]
    answers = {predict(tree, row).label for row in rows if sample.items() <= row.items()}
    assert rights(asked["predict"]) == [f"class {label}" for label in answers]


def check_sandbox(experiment):
    cells, found = sandbox.question_cells(experiment), predict(experiment.tree, sample_for(experiment.tree))
    way = sandbox.walk(experiment, cells)
    assert [f"class {way['label']}"] == rights(guide.questions(experiment)["predict"])
    assert [step["node"] for step in way["steps"]] == [node.id for node in found.path]
    assert {name for name, cell in cells if cell} <= sample_for(experiment.tree).keys()


@pytest.mark.parametrize("name", ["play_tennis", "iris", "penguins"])
def test_the_way_of_the_questions_sample_is_recorded(name):
    sheet = sheet_named(name)
    replies = record(sheet, infer(sheet), Labels())["replies"]
    first = {method: result for method, _, result in replies}
    assert [cell[0] for cell in first["guide.sample"]] == [field["name"] for field in first["sandbox.form"]]
    way = next(result for _, args, result in replies if args == {"cells": first["guide.sample"]})
    assert [f"class {way['label']}"] == rights(first["guide.questions"]["predict"])


@pytest.mark.parametrize("algorithm", ["id3", "cart"])
@pytest.mark.parametrize("form", ["{},125", "{}.5%", "0.00{}1"])
def test_the_sandbox_reads_the_questions_numbers_however_the_table_writes_them(form, algorithm):
    rows = "".join(f"{form.format(n)};{'few' if n > 14 else 'many'}\n" for n in range(20))
    sheet = read_sheet(f"x;y\n{rows}".encode())
    check_sandbox(experiment_of(sheet, infer(sheet), Options(algorithm=algorithm)))


@pytest.mark.parametrize(
    ("counts", "algorithm", "answer"),
    [((8, 9), "id3", 0.998), ((8, 9), "cart", 0.498), ((3, 4) * 5, "id3", 3.307)],
)
def test_nearly_even_classes_are_not_offered_the_figure_for_even_ones(counts, algorithm, answer):
    rows = "".join(f"p,c{label}\nq,c{label}\n" * count for label, count in enumerate(counts))
    sheet = read_sheet(f"x,y\n{rows}".encode())
    question = guide.questions(experiment_of(sheet, infer(sheet), Options(algorithm=algorithm)))["entropy"]
    near = [each["id"] for each in question["choices"] if abs(float(each["id"]) - answer) < answer / 10]
    assert near == rights(question) == [str(answer)]
    assert ("及另外 4 类" in question["prompt"]["zh"]) == (len(counts) == 10)


def test_a_step_names_its_value_once():
    sheet = sheet_named("play_tennis")
    way = sandbox.walk(experiment_of(sheet, infer(sheet), Options()), [("outlook", "sunny")])
    assert way["steps"][0]["sentence"]["zh"] == "“outlook”为“sunny”，进入对应的分支。"


def test_purity_rises_at_each_split_from_the_majoritys_share_to_the_leaves():
    for seed in range(60):
        case = random_case(seed)
        tree = grow(case.table, case.options)
        at, right, left = zip(*guide.purity(Given(tree)), strict=True)
        assert list(at[1:]) == [step for step, (_, line) in enumerate(steps(tree)) if line == "split"]
        assert list(right) == sorted(right)
        assert right[0] == max(Counter(row["y"] for row in case.rows).values())
        assert right[-1] == sum(predict(tree, row).label == row["y"] for row in case.rows)
        assert float(left[0]) == approx(mixed([row["y"] for row in case.rows]), abs=0.00051)
        assert list(map(float, left)) == sorted(map(float, left), reverse=True)
