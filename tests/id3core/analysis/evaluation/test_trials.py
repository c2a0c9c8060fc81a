from collections import Counter
from dataclasses import replace
from random import Random

import pytest

from id3core.analysis.evaluation.outcome import evaluate, unlimited
from id3core.analysis.evaluation.plan import Evaluation, held_out
from id3core.analysis.evaluation.rounds import Trial, spared_rows
from id3core.analysis.trace import outline
from id3core.analysis.validation import Validation
from id3core.errors import InputError
from id3core.table.inference import adjusted, infer
from id3core.table.preparing import prepare
from id3core.table.settings import Bins
from id3core.table.sheet import Sheet, TextColumn
from id3core.tree.options import Options
from id3core.tree.predict import predict
from tests.random_tables import random_case
from tests.tables import sheet_named, sheet_of, table_named

WAYS = [
    Options(),
    Options(algorithm="c45"),
    Options(algorithm="cart"),
    Options(fractional=True),
    Options(pruning="reduced_error"),
]


def trial_of(sheet, settings, plan, **more):
    return Trial(sheet, settings, prepare(sheet, settings), plan, **{"validation": Validation()} | more)


def learned(tree):
    columns = (*tree.table.attributes, tree.table.target)
    return outline(tree), [(each.values, each.treatment) for each in columns]


@pytest.mark.parametrize("options", WAYS)
@pytest.mark.parametrize("treatment", ["none", "bins", "binned target"])
def test_changing_every_held_out_cell_changes_no_tree(options, treatment):
    sheet = sheet_named("penguins")
    numbers = [how.name for how in infer(sheet).columns if how.kind == "numeric"]
    settings = infer(sheet, numbers[0] if treatment == "binned target" else "species")
    if treatment != "none":
        bins = dict(zip(numbers, [Bins("frequency"), Bins("entropy"), Bins("width")], strict=False))
        settings = replace(adjusted(settings, bins=bins), missing="fill")
    trial = trial_of(sheet, settings, Evaluation("folds", folds=3))
    random = Random(0)
    for index, before in enumerate(trial.rounds(options)):
        columns = [TextColumn(each.name, list(each.cells)) for each in sheet.columns]
        for column in columns:
            for row in before.rows:
                number = f"{random.uniform(0, 70):.3f}" if column.name in numbers else ""
                column.cells[row] = number or random.choice(["new", "", "ADELIE"])
        after = list(replace(trial, sheet=Sheet(columns)).rounds(options))
        assert learned(after[index].tree) == learned(before.tree)
        assert learned(after[index - 1].tree) != learned(list(trial.rounds(options))[index - 1].tree)


def test_folds_score_every_row_once_and_keep_the_class_shares():
    table = table_named("contact_lenses")
    folds = held_out(table, Evaluation("folds", folds=5))
    assert sorted(row for fold in folds for row in fold) == list(range(24))
    for label, size in Counter(table.target.codes).items():
        counts = {sum(table.target.codes[row] == label for row in fold) for fold in folds}
        assert counts <= {size // 5, -(-size // 5)}
    assert folds != held_out(table, Evaluation("folds", folds=5, seed=1))


@pytest.mark.parametrize("method", ["holdout", "folds"])
def test_rows_picked_to_prune_by_are_neither_scored_nor_grown_on(method):
    sheet, options = sheet_named("iris"), Options(pruning="reduced_error")
    picked = Validation(rows=tuple(range(0, 150, 3)))
    spared = spared_rows(options, picked)
    for each in trial_of(sheet, infer(sheet), Evaluation(method), validation=picked, spared=spared).rounds(
        options
    ):
        assert not {*each.rows} & {*picked.rows}
        kept = [row for row in range(150) if row not in each.rows]
        assert {kept[row] for row in each.tree.table.sheet_rows} == {*kept} - {*picked.rows}


@pytest.mark.parametrize("seed", range(80))
def test_any_table_is_answered_as_row_by_row_and_the_curve_is_that_of_regrown_trees(seed):
    case = random_case(seed, sizes=(3, 8, 30, 60))
    options = unlimited(WAYS[seed % 5])
    trial = trial_of(*sheet_of(case.columns, case.numeric), Evaluation("folds", folds=3, seed=seed))
    outcome = evaluate(trial, options)
    singly = [predict(each.tree, case.rows[row]).label for each in trial.rounds(options) for row in each.rows]
    assert outcome.answers == singly
    assert outcome.truths == [case.rows[row]["y"] for row in outcome.rows]
    for depth, accuracy in enumerate(outcome.held.by_depth[:5] if options.algorithm != "c45" else []):
        regrown = evaluate(trial, replace(options, max_depth=depth))
        assert (regrown.scores.accuracy, regrown.training.accuracy) == (
            accuracy,
            outcome.training.by_depth[depth],
        )


def test_the_baseline_is_learned_from_the_training_rows_and_a_new_class_counts_as_wrong():
    test, _ = sheet_of({"y": ["q", "q", "r", ""], "x": "bbab"})
    trial = trial_of(*sheet_of({"x": "aab", "y": "ppq"}), Evaluation("test"), test=test)
    outcome = evaluate(trial, Options())
    assert outcome.classes == ["p", "q", "r"]
    assert outcome.scores.matrix == [[0, 0, 0], [0, 2, 0], [1, 0, 0]]
    assert (outcome.baseline.accuracy, outcome.rows_in(2, 0)) == (0, [2])


def test_a_class_is_one_class_however_each_fold_spells_it():
    sheet, settings = sheet_of({"x": "aaabbb", "y": ["Yes", "yes", "YES", "No", "no", "no"]})
    outcome = evaluate(trial_of(sheet, settings, Evaluation("folds", folds=6)), Options())
    assert outcome.scores.matrix == [[3, 0], [0, 3]]


def test_a_binned_targets_intervals_go_by_rank_across_folds():
    sheet, settings = sheet_of({"x": "a" * 6 + "b" * 6, "y": map(str, [*range(1, 7), *range(21, 27)])}, ["y"])
    settings = adjusted(settings, bins={"y": Bins("width", 2)})
    outcome = evaluate(trial_of(sheet, settings, Evaluation("folds", folds=6)), Options())
    assert (outcome.classes, outcome.scores.matrix) == (["#1", "#2"], [[6, 0], [0, 6]])


@pytest.mark.parametrize(
    ("classes", "method", "message"),
    [("p", "holdout", "too few rows"), ("pqr", "holdout", "no row to score"), ("ppq", "folds", "only 3")],
)
def test_a_tiny_table_is_told_why_it_cannot_be_scored(classes, method, message):
    with pytest.raises(InputError, match=message):
        evaluate(trial_of(*sheet_of({"x": classes, "y": classes}), Evaluation(method)), Options())
