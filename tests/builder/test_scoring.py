import pytest

from tests.builder.test_tree_command import TENNIS, run, traced, write


def test_a_test_table_is_scored_beside_the_baseline(tmp_path):
    rows = [
        "play,windy,humidity,temperature,outlook",
        "yes,false,high,hot,Overcast",
        "yes,false,high,hot,sunny",
    ]
    test = write(tmp_path, "\n".join([*rows, "no,true,high,hot,sunny"]))
    assert run(TENNIS, "--test", test).stdout.splitlines()[-10:] == [
        "3 scored rows decide nothing: use a test table of at least 30. "
        "Test accuracy is 66.7%, against 66.7% for always answering the majority class; "
        "training accuracy is 100.0%.",
        "",
        "true \\ predicted  no  yes",
        "no                 1    0",
        "yes                1    1",
        "",
        "tree (baseline)          precision         recall             F1",
        "no               0.500 (undefined)  1.000 (0.000)  0.667 (0.000)",
        "yes                  1.000 (0.667)  0.500 (1.000)  0.667 (0.800)",
        "macro average    0.750 (undefined)  0.750 (0.500)  0.667 (0.400)",
    ]


def test_the_trace_keeps_the_tree_of_all_rows_and_gains_the_evaluation():
    whole = traced(TENNIS, "--folds", 7)
    assert [each["rows"] for each in whole.pop("evaluation")["rounds"]] == [2] * 7
    assert whole == traced(TENNIS)
    drawn = [str(traced(TENNIS, "--holdout", 0.5, "--seed", seed)["evaluation"]) for seed in (0, 0, 1, 2)]
    assert drawn[0] == drawn[1]
    assert len({*drawn}) > 1


def test_code_stays_code_when_it_is_scored():
    result = run(TENNIS, "--folds", 2, "--format", "python")
    assert result.stdout == run(TENNIS, "--format", "python").stdout
    assert "Held-out accuracy" in result.stderr


@pytest.mark.parametrize(
    ("flags", "message"),
    [
        ("--holdout 30", "between 0 and 1"),
        ("--folds 1", "from 2 to 100"),
        ("--folds 15", "only 14"),
        ("--folds 2 --holdout 0.3", "only one of"),
        ("--test absent.csv", "absent.csv"),
    ],
)
def test_a_bad_plan_is_refused_before_anything_is_printed(flags, message):
    result = run(TENNIS, *flags.split())
    assert (result.exit_code, result.stdout) == (2, "")
    assert message in result.stderr
