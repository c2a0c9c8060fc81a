from dataclasses import replace
from itertools import pairwise
from random import Random

import pytest

from id3core.analysis.axes import STRIP, Scale
from id3core.analysis.gain_curve import MOST_SAMPLES, gain_curve
from id3core.analysis.holdout import sample_at, stratified_split, subset
from id3core.analysis.regions import points
from id3core.api import plane
from id3core.api.experiment import Experiment, Setup, Workbench
from id3core.api.plane_view import plane_of
from id3core.errors import InputError
from id3core.table.inference import adjusted, infer
from id3core.table.labels import Labels
from id3core.table.settings import Bins
from id3core.teaching.point_sets import SHAPES, point_set
from id3core.tree.options import Forced, Options
from id3core.tree.predict import predict
from id3core.tree.rows import all_rows
from tests.random_tables import random_case
from tests.tables import sheet_named, sheet_of, table_named, table_of


def experiment_of(sheet, settings, labels=None, **setup):
    return Experiment(Workbench(), sheet, labels or Labels(), Setup(settings, **setup))


def random_experiment(seed):
    case = random_case(seed)
    sheet, settings = sheet_of(case.columns, case.numeric)
    if seed % 5 == 0:
        settings = adjusted(settings, bins=dict.fromkeys(case.numeric[:1], Bins("width")))
    settings = replace(settings, missing="fill" if seed % 7 == 0 else "branch")
    return experiment_of(sheet, settings, options=case.options)


def owners(view, place):
    """The nodes whose tile holds a place."""
    tiles = [region.area if region.axis is None else region.empty for region in view.regions]
    return [
        node
        for node, tile in zip(view.tree.nodes, tiles, strict=True)
        if tile and all(any(a < at <= b for a, b in spans) for at, spans in zip(place, tile, strict=True))
    ]


def somewhere(axis, random):
    """A place on an axis, and the value there."""
    span = random.choice(axis.spans)
    at = random.uniform(*span)
    if not isinstance(axis, Scale):
        return at, axis.bands[span]
    return at, None if span == STRIP else axis.low + at * (axis.high - axis.low)


@pytest.mark.parametrize("holdout", [None, 1])
def test_regions_tile_the_plane_and_agree_with_prediction(holdout):
    for seed in range(150):
        random, experiment = Random(seed), random_experiment(seed)
        view = plane_of(experiment, (), 24, holdout)
        axes, table = view.ground.axes, view.ground.table
        for _ in range(30):
            place, values = zip(*(somewhere(axis, random) for axis in axes), strict=True)
            sample = {a.attribute.name: value for a, value in zip(axes, values, strict=True) if a.attribute}
            assert owners(view, place) == predict(view.tree, sample).path[-1:], seed
        for row, place in enumerate(points(table, axes)):
            assert owners(view, place) == predict(view.tree, sample_at(table, row)).path[-1:], seed


def test_the_peak_of_a_gain_curve_is_the_cut_that_the_tree_makes():
    for seed in range(100):
        experiment = random_experiment(seed)
        view = plane_of(experiment, (), None, None)
        for node in view.tree.nodes:
            gains = plane.node(experiment, node.id)["gains"]
            if node.split:
                assert max(cut["gain"] for cuts in gains for cut in cuts) == pytest.approx(
                    node.gain, abs=1e-6
                )


def test_accuracy_by_depth_is_that_of_the_tree_grown_to_each_depth():
    for seed in range(60):
        experiment = random_experiment(seed)
        curves = plane.partition(experiment, holdout=3)["holdout"]
        for depth, accuracy in enumerate(curves["held"]):
            view = plane_of(experiment, (), depth, 3)
            table, held = view.ground.table, view.ground.held
            right = [
                predict(view.tree, sample_at(table, row)).label
                == table.target.values[table.target.codes[row]]
                for row in range(len(table))
            ]
            on_held = sum(right[row] for row in held)
            assert accuracy == on_held / len(held)
            assert curves["training"][depth] == (sum(right) - on_held) / (len(table) - len(held))


def test_a_gain_curve_has_the_gains_worked_by_hand_and_is_thinned_when_long():
    table = table_of({"x": "1234", "y": "aabb"}, ["x"])
    curve = gain_curve(Options(), table.attributes[0], all_rows(table))
    assert [(cut, round(gain, 3)) for cut, gain in curve] == [(1.5, 0.311), (2.5, 1), (3.5, 0.311)]
    table = table_of({"x": map(str, range(2000)), "y": "a" * 1000 + "b" * 1000}, ["x"])
    curve = gain_curve(Options(), table.attributes[0], all_rows(table), [999.5])
    assert len(curve) <= MOST_SAMPLES + 1
    assert (999.5, 1) in curve


def test_a_split_holds_out_a_share_of_each_class_by_its_seed():
    table = table_named("iris")
    training, held = stratified_split(table, 0.3, 1)
    assert sorted(training + held) == list(range(150))
    assert [subset(table, held).target.codes.count(label) for label in range(3)] == [15, 15, 15]
    assert held == stratified_split(table, 0.3, 1)[1] != stratified_split(table, 0.3, 2)[1]


def test_tennis_opens_on_outlook_and_humidity():
    sheet = sheet_named("play_tennis")
    reply = plane.partition(experiment_of(sheet, infer(sheet)))
    assert [axis["name"] for axis in reply["axes"]] == ["outlook", "humidity"]
    assert reply["regions"][0]["cuts"] == [0.3333, 0.6667]


def test_a_cut_through_the_middle_of_xor_beats_the_algorithm():
    reply = plane.partition(experiment_of(*point_set("xor", 0, 1), forced=(Forced((), "x", 5.0),)))
    assert reply["tree"]["summary"]["leaves"] == 4 < reply["contest"]["own"]["leaves"]
    assert reply["contest"]["verdict"]["en"].startswith("You beat")


@pytest.mark.parametrize("cells", [["-1.7e308", "1.7e308"], ["1e-320", "2e-320"], ["5", "5"], ["", ""]])
def test_extreme_numbers_lie_on_the_axis(cells):
    reply = plane.partition(experiment_of(*sheet_of({"x": cells, "y": "ab"}, ["x"])))
    assert all(STRIP[0] <= x <= 1 for x, _ in reply["points"])


def test_a_table_without_attributes_is_one_region():
    reply = plane.partition(experiment_of(*sheet_of({"y": "aab"})))
    assert [region["area"] for region in reply["regions"]] == [[[[0, 1]], [[0, 1]]]]


@pytest.mark.parametrize("shape", SHAPES)
def test_a_generated_set_follows_its_seed_and_noise_needs_more_regions(shape):
    cells = [point_set(shape, 0.3, seed)[0].columns[0].cells for seed in (1, 1, 2)]
    assert cells[0] == cells[1] != cells[2]
    leaves = [
        plane.partition(experiment_of(*point_set(shape, noise, 1)), depth=24)["tree"]["summary"]["leaves"]
        for noise in (0, 0.5, 1)
    ]
    assert all(fewer < more for fewer, more in pairwise(leaves))


def test_an_unknown_shape_is_refused():
    with pytest.raises(InputError, match="moons"):
        point_set("stars", 0, 1)
