"""The search for a number's best threshold. Costs and `parts` are as in `costs`."""

from bisect import bisect_left, bisect_right
from collections.abc import Callable, Sequence
from itertools import accumulate, chain, compress
from math import inf
from operator import itemgetter, ne, sub

from id3core.tree.rows.costs import Parts, cost_of_counts, cost_of_two


def best_cut(parts: list[list[int]], missing: int, nlogn: list[float], slack: float) -> tuple[float, int]:
    """The cost of the best threshold, and how many rows are at or below it.

    `parts` are sorted, and lose their missing codes. Of cuts whose costs are within `slack` the lowest
    wins. A single number among missing cells is cut just above, which still divides the rows.
    """
    apart = 0.0
    for part in parts:
        if part[-1] == missing:
            gaps = [len(part) - bisect_left(part, missing) for part in parts]
            apart = cost_of_counts(gaps, nlogn)
            for each, gap in zip(parts, gaps, strict=True):
                del each[len(each) - gap :]
            parts = list(filter(None, parts))
            break
    cost, size = _two_classes(parts, nlogn, slack) if len(parts) == 2 else _sweep(parts, nlogn, slack)
    if not size:
        counts = list(map(len, parts))
        cost, size = cost_of_counts(counts, nlogn), sum(counts)
    return cost + apart, size


def _sweep(parts: Parts, nlogn: list[float], slack: float) -> tuple[float, int]:
    """Move the rows below the cut one by one, adding up how each move changes the cost."""
    codes = list(chain.from_iterable(parts))
    total = len(codes)
    if total < 2:
        return inf, 0
    # The sum of n·log2 n over both sides changes by rises[below] − rises[above − 1] when a row crosses.
    rises = list(map(sub, nlogn[1 : total + 1], nlogn))
    by_class: list[float] = []
    for part in parts:
        by_class += map(sub, rises, rises[len(part) - 1 :: -1])
    in_order = itemgetter(*sorted(range(total), key=codes.__getitem__))
    ordered = in_order(codes)
    is_cut = list(map(ne, ordered, ordered[1:]))
    moves = map(sub, map(sub, rises, reversed(rises)), in_order(by_class))
    changes = list(compress(accumulate(moves), is_cut))
    enough = min(changes, default=0.0) + slack
    for change, size in zip(changes, compress(range(1, total), is_cut), strict=True):
        if change <= enough:
            return cost_of_counts(list(map(len, parts)), nlogn) + change, size
    return inf, 0


def _two_classes(parts: Parts, nlogn: list[float], slack: float) -> tuple[float, int]:
    rare, common = parts if len(parts[0]) < len(parts[1]) else parts[::-1]
    rares, commons = len(rare), len(common)
    cost_at = cost_of_two(rares, commons, nlogn)
    cost, r, c = bisect_cuts(rare, common, cost_at, (0, 0, rares, commons), slack)
    return cost, r + c


def bisect_cuts(
    rare: Sequence[int],
    common: Sequence[int],
    cost_at: Callable[[int, int], float],
    box: tuple[int, int, int, int],
    slack: float,
) -> tuple[float, int, int]:
    """The best cut between two classes' sorted codes, with its cost, from the first cut of `box` to its last.

    A cut is a point: how many rows of each class lie below it. The cost is concave, so between two cuts
    it is least at a corner of the box that they span, and never inside a run of one class. So bisect the
    rows of the rarer class, passing over each stretch that cannot hold the best cut.
    """
    total = len(rare) + len(common)
    best, best_size, best_r = inf, 0, 0
    r0, c0, r3, c3 = box
    if r0 + c0:
        best, best_size, best_r = cost_at(r0, c0), r0 + c0, r0
    if r3 + c3 < total and (cost := cost_at(r3, c3)) < best - slack:
        best, best_size, best_r = cost, r3 + c3, r3
    boxes = [box] if r0 < r3 and c0 < c3 else []
    while boxes:
        r0, c0, r3, c3 = boxes.pop()
        if best_size and cost_at(r0, c3) > best + slack and cost_at(r3, c0) > best + slack:
            continue
        code = rare[(r0 + r3) // 2]
        r1, c1 = bisect_left(rare, code, r0, r3), bisect_left(common, code, c0, c3)
        r2, c2 = bisect_right(rare, code, r1, r3), bisect_right(common, code, c1, c3)
        for r, c in ((r1, c1), (r2, c2)):
            if 0 < r + c < total:
                cost = cost_at(r, c)
                if cost < best - slack or (cost <= best + slack and r + c < best_size):
                    best, best_size, best_r = cost, r + c, r
        if r2 < r3 and c2 < c3:
            boxes.append((r2, c2, r3, c3))
        if r0 < r1 and c0 < c1:
            boxes.append((r0, c0, r1, c1))
    return best, best_r, best_size - best_r
