import pytest

from id3core.api import pruning
from id3core.errors import InputError
from id3core.tree.options import Options
from tests.id3core.api.test_evaluation import experiment


def test_an_unpruned_tree_points_at_its_thin_leaves():
    tennis = experiment("play_tennis")
    reply = pruning.overview(tennis)
    assert [sum(tennis.node(node).counts) for node in reply["thin"]] == [2, 2]
    assert (reply["grown"], reply["decisions"]) == (None, [])
    with pytest.raises(InputError):
        pruning.decision(tennis, 0)


def test_the_estimates_at_the_root_of_tennis_are_written_out():
    reply = pruning.decision(experiment("play_tennis", options=Options(algorithm="c45")), 2)
    leaf, subtree, _ = (formula for _, formula in reply["arithmetic"])
    assert leaf == r"14 \times U_{0.25}(5, 14) = 14 \times 0.483 \approx 6.76"
    assert subtree == r"1.17 + 2.11 + 2.11 \approx 5.39"


def test_a_raised_subtree_is_sent_with_the_ids_of_the_grown_tree():
    reply = pruning.overview(experiment("south_german_credit", options=Options(algorithm="c45")))
    top = next(each for each in reply["decisions"] if each["action"] == "raise")["regrown"][0]
    assert top["parent"] == reply["grown"]["nodes"][top["id"]]["parent"]
