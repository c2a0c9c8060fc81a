import pytest

from tests.builder.test_tree_command import TENNIS, run, traced, write


def test_validation_rows_count_from_one_and_are_not_grown_on():
    whole = traced(TENNIS, "--pruning", "reduced-error", "--validation-rows", "1，2, 14")
    assert whole["nodes"][0]["rows"] == list(range(2, 13))


def test_the_share_and_the_seed_draw_the_validation_rows():
    flags = TENNIS, "--pruning", "pre", "--validation-share", 0.4, "--seed"
    first, again, other = (traced(*flags, seed)["nodes"][0]["rows"] for seed in (1, 1, 2))
    assert len(first) == 14 - 4 - 2
    assert first == again != other


def test_the_text_says_what_was_pruned_and_why(tmp_path):
    table = write(tmp_path, "x,y\na,p\na,p\nb,q\nb,p\n")
    assert run(table, "--pruning", "reduced-error", "--validation-rows", 4).stdout.splitlines()[-2:] == [
        "Reduced-error pruning cut 1 subtree. The tree went from 2 leaves to 1. "
        "It was judged on 1 validation row, which the tree did not grow on.",
        "- [root] Of the validation rows here (1), the subtree under “x” gets 0 right and a leaf gets 1: "
        "that is better, so the subtree is cut.",
    ]


@pytest.mark.parametrize(
    ("flags", "gentle", "harsh"),
    [
        (("--pruning", "cost-complexity", "--alpha"), 0.23, 0.24),
        (("--algorithm", "c45", "--confidence"), 0.25, 0.001),
    ],
)
def test_alpha_and_confidence_decide_how_much_is_cut(flags, gentle, harsh):
    assert [len(traced(TENNIS, *flags, value)["nodes"]) for value in (gentle, harsh)] == [8, 1]


@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        ("--alpha 0.1", "only with --pruning cost-complexity"),
        ("--pruning cost-complexity", "--alpha 0.01"),
        ("--validation-rows 1", "only with --pruning pre|reduced-error"),
        ("--pruning pre --validation-rows 0,1", "from 1 to 14"),
        ("--pruning pre --validation-rows 15", "from 1 to 14"),
        ("--pruning pre --validation-rows x", "from 1 to 14"),
        ("--pruning pre --validation-rows 1 --validation-share 0.2", "not both"),
        ("--pruning pre --validation-share 30", "between 0 and 1"),
        ("--pruning pre --validation-share 0.01", "needs validation rows"),
    ],
)
def test_flags_that_cannot_be_followed_are_refused_with_the_cause(flags, cause):
    result = run(TENNIS, *flags.split())
    assert (result.exit_code, result.stdout) == (2, "")
    assert cause in " ".join(result.stderr.split())
