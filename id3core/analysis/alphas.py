"""The trees that cost-complexity pruning can give, and an alpha that gives each."""

from dataclasses import dataclass
from math import sqrt

from id3core.tree.model import Tree
from id3core.tree.pruning import cost_complexity_path

SAME = 1e-9
"""Alphas within this share of each other differ only by rounding."""
SMALLEST = 1e-12


@dataclass(frozen=True)
class Stage:
    """The tree for every alpha from `alpha` up to the next stage's."""

    alpha: float
    leaves: int
    pick: float
    """A short number well inside that range."""


def stages(tree: Tree) -> list[Stage]:
    """From the whole tree, at an alpha of 0, to the root alone. Cuts that tie make one stage."""
    whole, *links = cost_complexity_path(tree)
    starts = [(0.0, whole.leaves)]
    for link in links:
        alpha = max(link.alpha, SMALLEST)
        if alpha <= starts[-1][0] * (1 + SAME):
            alpha = starts.pop()[0]
        starts.append((alpha, link.leaves))
    ends = [alpha for alpha, _ in starts[1:]] + [2 * starts[-1][0]]
    return [
        Stage(alpha, leaves, _between(alpha, end)) for (alpha, leaves), end in zip(starts, ends, strict=True)
    ]


def middle(path: list[Stage]) -> Stage:
    """A stage to begin exploring from: the first with about the square root of the whole tree's leaves."""
    return next(stage for stage in path if stage.leaves <= sqrt(path[0].leaves) + 1)


def _between(low: float, high: float) -> float:
    centre = (low + high) / 2
    shortened = (float(f"{centre:.{digits}g}") for digits in range(1, 17))
    return (
        next((each for each in shortened if low * (1 + SAME) < each < high / (1 + SAME)), centre)
        if low
        else 0.0
    )
