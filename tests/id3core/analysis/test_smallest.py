from collections import Counter, defaultdict
from functools import cache

import pytest

from id3core.analysis.smallest import MOST_ROWS, smallest
from id3core.analysis.summary import summarise
from id3core.tree.grow import grow
from tests.random_tables import random_case
from tests.tables import staircase, table_named, table_of


def brute_force(case):
    """Every pair of a size and a count of right rows that some tree has. Nothing is pruned."""

    def partitions(rows):
        for name in case.names:
            cells = {row: case.rows[row][name] for row in rows}
            known = sorted({cell for cell in cells.values() if cell != ""})
            for cut in (known[:-1] or known) if name in case.numeric else [None]:
                parts = defaultdict(list)
                for row, cell in cells.items():
                    parts[cell if cut is None or cell == "" else cell <= cut].append(row)
                if len(parts) > 1:
                    yield map(tuple, parts.values())

    @cache
    def trees(rows):
        found = {(1, max(Counter(case.rows[row]["y"] for row in rows).values()))}
        for parts in partitions(rows):
            sums = {(1, 0)}
            for part in parts:
                sums = {(a + c, b + d) for a, b in sums for c, d in trees(part)}
            found |= sums
        return found

    return trees(tuple(range(len(case.rows))))


def test_the_search_agrees_with_brute_force():
    outcomes = Counter()
    for seed in range(400):
        case = random_case(seed, sizes=(3, 6, 8, 10))
        own = grow(case.table, case.options)
        found, correct = smallest(own), summarise(own).correct
        fewest = min(nodes for nodes, right in brute_force(case) if right >= correct)
        best = summarise(found.tree or own)
        assert (best.nodes, found.at_least) == (fewest, fewest), seed
        assert best.correct >= correct, seed
        assert (found.outcome == "smaller") == (fewest < len(own.nodes)), seed
        outcomes[found.outcome] += 1
    assert outcomes["smaller"] > 30 < outcomes["already_smallest"]


def test_no_tree_beats_id3_on_the_tennis_table():
    found = smallest(grow(table_named("play_tennis")))
    assert (found.outcome, found.at_least) == ("already_smallest", 8)


@pytest.mark.parametrize("steps", [0, 5, 10])
def test_a_search_that_runs_out_of_steps_claims_only_what_it_proved(steps):
    found = smallest(grow(table_named("stair_light")), steps)
    assert (found.outcome, found.tree, found.steps) == ("out_of_steps", None, steps)
    assert 3 <= found.at_least <= 7


def test_the_bound_on_rows_is_where_it_is_said_to_be():
    trees = [grow(table_of(staircase(rows), ["x"])) for rows in (MOST_ROWS, MOST_ROWS + 1)]
    assert [smallest(tree, 1000).outcome for tree in trees] == ["out_of_steps", "table_too_large"]
