"""How many bits of uncertainty a split leaves.

The *cost* of n rows is n·H = n·log2 n − Σ c·log2 c over their class counts c, and a split costs the sum
over its subsets. That is `measures.conditional_entropy` times the number of rows, rearranged so that every
term is a look-up in `nlogn`.
"""

from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from functools import lru_cache
from itertools import chain
from math import log2

Parts = Sequence[Sequence[int]]
"""One attribute's codes in some rows, separated by class."""


@lru_cache(1)
def nlogn_table(most: int) -> list[float]:
    """n·log2 n for each n from 0 to `most`."""
    return [0.0, *[n * log2(n) for n in range(1, most + 1)]]


def cost_of_counts(counts: Sequence[int], nlogn: list[float]) -> float:
    """The cost of one set of rows."""
    cost = nlogn[sum(counts)]
    for count in counts:
        cost -= nlogn[count]
    return cost


def cost_of_two(first: int, second: int, nlogn: list[float]) -> Callable[[int, int], float]:
    """For two classes of these sizes: the cost of both sides, given how many of each are on one."""
    total = first + second

    def both(a: int, b: int) -> float:
        below = nlogn[a + b] - nlogn[a] - nlogn[b]
        return below + (nlogn[total - a - b] - nlogn[first - a] - nlogn[second - b])

    return both


def cost_of_few_values(parts: Parts, values: Iterable[int], nlogn: list[float]) -> float:
    """The cost of a multiway split, by one pass over the codes for each value."""
    cost = 0.0
    for value in values:
        size = 0
        for part in parts:
            count = part.count(value)
            size += count
            cost -= nlogn[count]
        cost += nlogn[size]
    return cost


def cost_of_many_values(parts: Parts, nlogn: list[float]) -> float:
    """The cost of a multiway split, by tallying."""
    look_up = nlogn.__getitem__
    cost = sum(map(look_up, Counter(chain.from_iterable(parts)).values()))
    return cost - sum(sum(map(look_up, Counter(part).values())) for part in parts)
