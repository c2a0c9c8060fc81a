import csv
import json
from collections import Counter
from dataclasses import replace
from functools import cache
from math import log2

import pytest

from id3core.api import cases
from id3core.api.case_record import readable_setup, record_case
from id3core.api.experiment import Experiment, Workbench
from id3core.api.wire import plain, table_to_json
from id3core.table.inference import infer
from id3core.table.labels import Labels
from id3core.table.reading import read_sheet
from id3core.teaching.cases.brief import Brief
from id3lab.datasets import gather_datasets

CASES = ["play_tennis", "telco_churn", "south_german_credit", "penguins"]


@cache
def datasets():
    return {each.id: each for each in gather_datasets()}


def opened(name, target=None, only=None, **options):
    dataset = datasets()[name]
    setup = dataset.case.setup
    columns = tuple(replace(each, use=not only or each.name in only) for each in setup.settings.columns)
    settings = replace(setup.settings, target=target or setup.settings.target, columns=columns)
    setup = replace(setup, settings=settings, options=replace(setup.options, **options))
    return Experiment(Workbench(), dataset.sheet, dataset.labels, setup)


def story(name, **changes):
    return cases.story(opened(name, **changes), plain(datasets()[name].case.brief))


def english(page):
    return " ".join(each["en"] for each in (page["lead"], *page["notes"]))


def rows_of(name):
    return list(csv.DictReader(datasets()[name].path.read_text(encoding="utf-8").splitlines()))


def bits(values):
    return -sum(n / len(values) * log2(n / len(values)) for n in Counter(values).values())


@pytest.mark.parametrize("name", CASES)
def test_a_case_opens_on_a_tree_small_enough_to_read(name):
    assert 5 <= sum(not node.split for node in opened(name).tree.nodes) <= 12


def test_tennis_has_the_textbooks_figures():
    pages = story("play_tennis")["pages"]
    assert "0.940 bits" in english(pages["entropy"])
    assert "“outlook”, with a gain of 0.247" in english(pages["choice"])


def test_tennis_ends_on_when_to_play_and_calls_no_error_a_miss():
    pages = story("play_tennis")["pages"]
    assert "outlook = overcast, 100.0% are “yes”" in pages["says"]["lead"]["en"]
    assert "of 9 “yes” rows are called “no”" in english(pages["trust"])
    assert "Misses" not in english(pages["trust"]) and "optimistic" not in english(pages["trust"])
    assert pages["attributes"]["lead"]["zh"] == "可供划分的属性有 4 个，均为离散属性。"


def test_credit_says_why_it_leads_with_a_mixed_leaf_and_that_its_lead_is_optimistic():
    told = story("south_german_credit")
    most = max(group["counts"][0] for group in told["groups"] if group["answer"] == 0)
    assert f"holds the most such rows ({most})" in told["pages"]["says"]["lead"]["en"]
    assert "somewhat optimistic" in english(told["pages"]["trust"])


def test_who_leaves_is_counted_from_the_file():
    group = [
        row["churn"]
        for row in rows_of("telco_churn")
        if (row["contract"], row["internet_service"]) == ("Month-to-month", "Fiber optic")
        and int(row["tenure"]) <= 12
    ]
    pages = story("telco_churn")["pages"]
    assert f"Of the {len(group)} rows where contract = monthly" in pages["says"]["lead"]["en"]
    assert f"{group.count('Yes') / len(group):.1%} are “left”" in pages["says"]["lead"]["en"]
    assert "accuracy misleads" in english(pages["trust"])


def test_the_two_errors_are_the_matrixs_and_the_right_way_round():
    told = story("south_german_credit")
    (_, missed), (alarms, _) = told["scores"]["tree"]["matrix"]
    assert f"{missed} of 300 “bad” rows are called “good”" in english(told["pages"]["trust"])
    assert f"{alarms} of 700 “good” rows are called “bad”" in english(told["pages"]["trust"])


def test_another_target_drops_what_was_said_of_the_old_one():
    told = story("telco_churn", target="gender")
    assert told["question"]["en"] == "Can the other columns tell “gender”?"
    trust = english(told["pages"]["trust"])
    assert "misleads" not in trust and "customer who" not in trust and "may be chance" in trust


def test_a_page_that_no_longer_applies_is_dropped():
    assert {"pruning", "fairness"} <= story("south_german_credit")["pages"].keys()
    assert "pruning" not in story("south_german_credit", pruning=None)["pages"]
    assert "plane" in story("penguins")["pages"]
    assert "plane" not in story("penguins", only=["island", "bill_length_mm"])["pages"]


def test_whether_a_sensitive_column_is_used_follows_the_tree():
    assert "never asks" in story("south_german_credit")["pages"]["fairness"]["lead"]["en"]
    told = story("south_german_credit", only=["foreign_worker"], pruning=None)
    assert told["pages"]["fairness"]["lead"]["en"].startswith("This tree asks about “foreign worker”.")


def test_a_proxys_share_is_its_mutual_information():
    rows = rows_of("south_german_credit")
    sex, housing = ([row[name] for row in rows] for name in ("personal_status_sex", "housing"))
    shared = bits(sex) + bits(housing) - bits(list(zip(sex, housing, strict=True)))
    page = story("south_german_credit", only=["housing"], pruning=None)["pages"]["fairness"]
    assert f"“housing” gives most away about “sex and marital status”: {shared / bits(sex):.1%}" in english(
        page
    )


def test_changes_name_the_first_difference():
    original = plain(opened("play_tennis").setup)
    reply = cases.changes(opened("play_tennis", only=["humidity", "windy", "temperature"]), original)
    assert "the original asks “outlook”, and yours asks “humidity”" in english(reply["page"])
    same = cases.changes(opened("play_tennis", max_depth=5), original)
    assert same["differing"] == [[], []] and "no limit → 5" in english(same["page"])


def test_edited_cells_are_compared_with_the_original_table():
    tennis = opened("play_tennis")
    renamed = read_sheet(datasets()["play_tennis"].path.read_bytes().replace(b"yes", b"go"))
    table = json.loads(json.dumps(table_to_json(tennis.sheet, tennis.labels)))
    reply = cases.changes(replace(tennis, sheet=renamed), plain(tennis.setup), table)
    assert "“no”, “yes” → “no”, “go”" in english(reply["page"])


@pytest.mark.parametrize("algorithm", ["id3", "c45", "cart"])
@pytest.mark.parametrize("pruning", [None, "reduced_error"])
@pytest.mark.parametrize("name", ["play_tennis", "penguins", "south_german_credit"])
def test_a_story_is_told_under_every_algorithm(name, algorithm, pruning):
    told = story(name, algorithm=algorithm, pruning=pruning)
    tree = opened(name, algorithm=algorithm, pruning=pruning).tree
    leaves = [node for node in tree.nodes if not node.split]
    assert f"ends with {len(leaves)} lea" in english(told["pages"]["tree"])
    largest = sorted(sum(leaf.counts) for leaf in leaves)[-12:]
    assert sorted(sum(group["counts"]) for group in told["groups"]) == largest


@pytest.mark.parametrize(
    "text", ["a,y\np,x\n", "a,y\np,x\nq,x\n", "a,y\np,x\np,z\n", "a,b,y\n1.5,,x\n2.5,q,z\n,q,w\n"]
)
def test_any_table_can_be_a_case(text):
    sheet = read_sheet(text.encode())
    settings = infer(sheet)
    record = record_case(sheet, Labels(), readable_setup(sheet, settings), Brief(settings.target))
    assert record["card"]["question"]["en"] == "Can the other columns tell “y”?"
