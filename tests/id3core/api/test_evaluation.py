import json
from dataclasses import replace

import pytest

from id3core import api
from id3core.analysis.evaluation.plan import Evaluation
from id3core.api import evaluation
from id3core.api.experiment import Experiment, Setup, Workbench
from id3core.errors import InputError
from id3core.table.inference import infer
from id3core.table.labels import Labels
from id3core.tree.options import Forced, Options
from tests.tables import find, sheet_named, sheet_of


def experiment(name, **setup):
    sheet = sheet_named(name)
    return Experiment(Workbench(), sheet, Labels(), Setup(infer(sheet), **setup))


def changed(experiment, **setup):
    return experiment.with_setup(replace(experiment.setup, **setup))


def test_the_verdict_on_churn_follows_the_depth():
    churn = experiment("telco_churn")
    full = evaluation.scores(churn)
    held = full["curve"]["held"]
    assert (full["verdict"], full["tree"]["accuracy"]) == ("overfit", held[-1])
    for depth, verdict in [(0, "underfit"), (held.index(max(held)), "best")]:
        limited = evaluation.scores(changed(churn, options=Options(max_depth=depth)))
        assert (limited["verdict"], limited["tree"]["accuracy"]) == (verdict, held[depth])


def test_five_rows_are_too_few_for_a_verdict():
    assert evaluation.scores(experiment("play_tennis"))["verdict"] == "unjudged"


def test_another_way_of_scoring_does_not_grow_the_tree_again():
    tennis = experiment("play_tennis")
    assert changed(tennis, evaluation=Evaluation("folds", seed=3)).tree is tennis.tree


def test_forced_splits_are_scored_on_a_test_table_alone():
    free = experiment("play_tennis", options=Options(max_depth=1), evaluation=Evaluation("folds"))
    forced = changed(free, forced=(Forced((), "temperature"),))
    reply = evaluation.scores(forced)
    assert reply["tree"] == evaluation.scores(free)["tree"]
    assert "forced splits are left out" in reply["remarks"][-1]["en"]
    request = json.dumps({"method": "hold_test", "args": {"key": "k"}})
    assert json.loads(api.answer(request, find("play_tennis").read_bytes())) == {"result": 14}
    tested = [changed(each, evaluation=Evaluation("test")) for each in (free, forced)]
    assert [evaluation.scores(each, "k")["tree"]["correct"] for each in tested] == [10, 9]
    with pytest.raises(InputError, match="Choose a test table"):
        evaluation.scores(tested[0], "another")


def test_each_rival_scores_as_it_does_once_adopted_and_progress_only_advances():
    heard = []
    credit = experiment("south_german_credit", evaluation=Evaluation("folds", folds=3))
    entries = evaluation.compare(replace(credit, progress=heard.append))["entries"]
    assert heard == sorted(heard)
    assert heard[0] < 0.1 < 0.9 < heard[-1] <= 1.001
    assert [each["current"] for each in entries] == [True, False, False]
    for each in entries:
        adopted = experiment("south_german_credit", options=Options(**each["options"]))
        adopted = changed(adopted, evaluation=credit.setup.evaluation)
        assert evaluation.scores(adopted)["tree"]["accuracy"] == each["held"]
        assert len(adopted.tree.nodes) == each["tree"]["summary"]["nodes"]


def test_nothing_is_recorded_for_a_table_too_small_to_score():
    sheet, settings = sheet_of({"x": "ab", "y": "pq"})
    assert not list(evaluation.first_requests(Experiment(Workbench(), sheet, Labels(), Setup(settings))))


def test_a_small_hold_out_first_says_that_it_decides_nothing():
    tennis = experiment("play_tennis")
    for text in (evaluation.scores(tennis)["accuracies"], evaluation.compare(tennis)["sentence"]):
        assert text["en"].startswith("5 scored rows decide nothing: try cross-validation")
        assert text["zh"].startswith("只测试 5 个样本，说明不了问题，请改用交叉验证")


@pytest.mark.parametrize(("rows", "judged"), [(14, False), (29, False), (30, True)])
def test_no_algorithm_or_depth_is_judged_on_fewer_than_thirty_rows(rows, judged):
    sheet, settings = sheet_of({"x": ("ab" * 15)[:rows], "y": ("pq" * 15)[:rows]})
    folded = Experiment(Workbench(), sheet, Labels(), Setup(settings, evaluation=Evaluation("folds")))
    sentence = evaluation.compare(folded)["sentence"]["en"]
    assert ("ID3" in sentence, "chance" in sentence, "decide nothing" not in sentence) == (judged,) * 3
    assert (evaluation.scores(folded)["verdict"] != "unjudged") == judged


def test_a_hold_out_that_leaves_too_little_to_prune_by_is_named_as_the_cause():
    sheet, settings = sheet_of({"x": "aaa", "y": "pqp"})
    pruned = Experiment(Workbench(), sheet, Labels(), Setup(settings, options=Options(pruning="pre")))
    with pytest.raises(InputError, match=r"Once 1 row is held out for scoring, what remains \(2 rows\)"):
        evaluation.scores(pruned)
