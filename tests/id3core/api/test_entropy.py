import json
import re
from collections import Counter
from math import log2

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from pytest import approx

from id3core.api import entropy as api
from id3core.api.experiment import Experiment, Setup, Workbench
from id3core.errors import InputError
from id3core.table.inference import infer
from id3core.table.labels import Labels
from id3core.tree.options import Options
from tests.tables import AWKWARD, sheet_named, sheet_of

quick = settings(derandomize=True, max_examples=30, deadline=None)


def experiment_of(sheet, setup=None):
    return Experiment(Workbench(), sheet, Labels(), Setup(setup or infer(sheet)))


def bits(weights):
    return -sum(each / sum(weights) * log2(each / sum(weights)) for each in weights if each)


def shares(reply, point):
    return [reply["terms"][place]["share"] for place in point["terms"]]


def formulas(chain):
    return [" ".join(term["tex"] for term in line["terms"]) for line in chain["lines"] if line["terms"]]


def check_points(reply):
    for point in reply["points"]:
        own = shares(reply, point)
        assert sum(own) == approx(1)
        assert point["entropy"] == approx(bits(own), abs=1e-8)
        assert point["gini"] == approx(sum(p * (1 - p) for p in own), abs=1e-8)
        assert sum(point["dots"]) == 100
        assert [count > 0 for count in point["dots"]] == [p > 0 for p in own]


@quick
@given(st.lists(st.integers(0, 5000), min_size=1, max_size=6).filter(any), st.integers(0, 6))
def test_dragging_one_class_leaves_the_others_in_proportion(others, dragged):
    dragged %= len(others) + 1
    reply = api.family(None, others, dragged)
    check_points(reply)
    mixtures = [shares(reply, point) for point in reply["points"]]
    assert (mixtures[0][dragged], mixtures[-1][dragged]) == (0, 1)
    for own in mixtures:
        left = 1 - own.pop(dragged)
        assert own == approx([left * each / sum(others) for each in others])


def test_dragging_away_from_a_pure_jar_shares_the_rest_out_evenly():
    reply = api.family(None, [0, 0], 1)
    [even] = [point for point in reply["points"] if point["kind"] == "even"]
    assert even["entropy"] == approx(log2(3)) == reply["most"]


def test_a_hundred_classes_all_get_into_the_jar():
    check_points(api.mixture(None, [10_000, *[1] * 99]))


def test_the_triangle_has_three_pure_corners_an_even_centre_and_level_rings():
    reply = api.triangle(None)
    check_points(reply)
    assert Counter(point["kind"] for point in reply["points"]) == {"pure": 3, "even": 1, "mixed": 492}
    for ring in reply["rings"]:
        assert all(1 - sum(p * p for p in own) == approx(ring["gini"], abs=1e-3) for own in ring["shares"])


def test_a_sum_that_is_off_as_rounded_is_not_called_equal():
    assert api.mixture(None, [5, 9])["points"][0]["tex"] == r"H = 0.531 + 0.410 \approx 0.940"
    assert api.mixture(None, [1, 1])["points"][0]["tex"] == "H = 0.500 + 0.500 = 1.000"


def test_the_tennis_calculation_is_the_textbooks():
    tennis = experiment_of(sheet_named("play_tennis"))
    written = formulas(api.chain(tennis, 0, "outlook"))
    assert [line.split()[-1] for line in written] == ["0.940", "0.000", "0.971", "0.971", "0.694", "0.247"]
    assert r"\tfrac{4}{14}{\times}0.000" in written[-2]
    assert written[-1].endswith(r"0.940 - 0.694 \approx 0.247")
    assert api.rows(tennis, 0, "outlook")[0] == [2, 6, 11, 12]


@quick
@given(st.randoms(use_true_random=True), st.sampled_from([2, 5, 17, 300]), st.sampled_from([2, 12]))
def test_the_bars_area_is_the_conditional_entropy_however_many_subsets(draw, values, classes):
    column = [f"v{draw.randrange(values)}" if draw.random() < 0.9 else "" for _ in range(400)]
    target = [f"c{draw.randrange(classes)}" for _ in column]
    experiment = experiment_of(*sheet_of({"a": column, "y": target}))
    chain, rows = api.chain(experiment, 0, "a"), api.rows(experiment, 0, "a")
    groups = [[y for a, y in zip(column, target, strict=True) if a == value] for value in set(column)]
    left = sum(len(group) / 400 * bits(Counter(group).values()) for group in groups)
    assert sum(sum(bar["counts"]) / 400 * bar["impurity"] for bar in chain["bars"]) == approx(left)
    assert chain["fall"] == approx(bits(Counter(target).values()) - left)
    assert len(chain["bars"]) <= 16
    assert sorted(row for bar in rows for row in bar) == list(range(400))
    for bar, own in zip(chain["bars"], rows, strict=True):
        assert sorted(filter(None, bar["counts"])) == sorted(Counter(target[row] for row in own).values())


def test_the_readers_text_stays_out_of_the_tex():
    chain = api.chain(experiment_of(*sheet_of({r"\evil": AWKWARD, "y": AWKWARD})), 0, r"\evil")
    assert r"\evil" in chain["lines"][1]["caption"]["en"]
    words = set(re.findall(r"[^\W\d_]+", " ".join(formulas(chain))))
    assert words <= {"H", "D", "A", "Gain", "tfrac", "log", "times", "mid", "mathrm", "cdots", "approx"}


@pytest.mark.parametrize(("target", "words"), [("pp", "one class"), ("pq", "nothing can divide")])
def test_a_node_without_candidates_says_why(target, words):
    experiment = experiment_of(*sheet_of({"a": "xx", "y": target}))
    [sentence] = api.chain(experiment, 0, None)["sentences"]
    assert words in sentence["en"]
    with pytest.raises(InputError):
        api.chain(experiment, 0, "a")


@pytest.mark.parametrize("name", ["play_tennis", "contact_lenses", "iris", "penguins", "telco_churn"])
def test_a_tables_recordings_stay_small(name):
    experiment = experiment_of(sheet_named(name))
    replies = [api.METHODS[method](experiment, **args) for method, args in api.first_requests(experiment)]
    assert len(json.dumps(replies, ensure_ascii=False, separators=(",", ":")).encode()) < 300_000


def test_only_a_node_with_a_mixed_one_above_it_sends_the_reader_up():
    [lone] = api.chain(experiment_of(*sheet_of({"a": "xy", "y": "pp"})), 0, None)["sentences"]
    [leaf] = api.chain(experiment_of(*sheet_of({"a": "xy", "y": "pq"})), 1, None)["sentences"]
    assert ("back up" in lone["en"], "上层" in lone["zh"]) == (False, False)
    assert ("back up" in leaf["en"], "上层" in leaf["zh"]) == (True, True)


@pytest.mark.parametrize(
    ("cells", "numeric", "figures"),
    [
        ([*"uuuuvvvv", "", ""], [], ["1.000", "80.0%", "0.800"]),
        ("12345678", ["a"], ["1.000", f"{log2(5) / 8:.3f}", f"{1 - log2(5) / 8:.3f}"]),
        ([*"12345678", "", ""], ["a"], ["1.000", "80.0%", "0.800", "0.232", f"{0.8 - log2(5) / 10:.3f}"]),
    ],
)
def test_the_last_sentence_leads_from_the_pictures_gap_to_the_gain(cells, numeric, figures):
    sheet, settings = sheet_of({"a": cells, "y": "ppppqqqqpq"[: len(cells)]}, numeric)
    c45 = Experiment(Workbench(), sheet, Labels(), Setup(settings, options=Options(algorithm="c45")))
    chain = api.chain(c45, 0, "a")
    assert (chain["fall"], chain["fall_name"]) == (approx(1), {"en": "Gap", "zh": "落差"})
    assert "not yet the information gain" in chain["sentences"][-2]["en"]
    for sentence in chain["sentences"][-1].values():
        assert re.findall(r"\d\.\d{3}|[\d.]+%", sentence)[: len(figures)] == figures


@pytest.mark.parametrize(("algorithm", "name"), [("id3", "Gain"), ("c45", "Gain"), ("cart", "Fall")])
def test_a_gap_with_nothing_to_take_off_has_the_scores_name(algorithm, name):
    sheet = sheet_named("play_tennis")
    tennis = Experiment(
        Workbench(), sheet, Labels(), Setup(infer(sheet), options=Options(algorithm=algorithm))
    )
    assert api.chain(tennis, 0, "outlook")["fall_name"]["en"] == name
