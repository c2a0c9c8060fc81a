"""Stage 2: the table's impurity as the mean height of a bar for each class."""

from dataclasses import dataclass
from math import log2

from id3core.analysis.scores import impurity
from id3core.locales import rounded, sentences
from id3core.teaching.guide.question import Asker, Question, figure_choices
from id3core.tree.model import Tree

_PLAIN_TO_SEE = 0.1
"""The least difference that an estimate by eye can tell, as a share of the tallest bar."""


@dataclass(frozen=True)
class ClassBar:
    """A class's share p, and its height: the surprise -log2 p, or for Gini the chance 1 - p of a mismatch."""

    label: int
    share: float
    height: float


def class_bars(tree: Tree) -> list[ClassBar]:
    """The bars of the classes that have rows. Their areas add up to the root's impurity."""
    counts, by_gini = tree.root.counts, tree.options.ranks_by == "gini"
    shares = [(label, count / sum(counts)) for label, count in enumerate(counts) if count]
    return [ClassBar(label, share, 1 - share if by_gini else log2(1 / share)) for label, share in shares]


def uncertainty(ask: Asker) -> Question:
    """An estimate of the root's impurity, among the figures that it is mistaken for."""
    options, root, bars = ask.tree.options, ask.tree.root, class_bars(ask.tree)
    heights, largest = [bar.height for bar in bars], max(bar.share for bar in bars)
    even = len({bar.share for bar in bars}) == 1
    slips = [
        (impurity(options, [1] * len(bars)), "even"),
        (1 - largest, "error_rate"),
        (sum(heights), "sum"),
        (largest, "largest_share"),
        (0.0, "zero"),
    ]
    if options.ranks_by != "gini" and len(bars) > 2:
        slips.insert(1, (1.0, "one_bit"))
    why = "pure" if len(bars) == 1 else "why_even" if even else "why"
    return Question(
        sentences([ask.say("entropy.holds", classes=ask.mixture(root)), ask.say("entropy.prompt")]),
        figure_choices(
            impurity(options, root.counts),
            ask.say(f"entropy.{why}"),
            [(figure, ask.say(f"entropy.{key}")) for figure, key in slips],
            rounded,
            apart=_PLAIN_TO_SEE * max(heights),
        ),
    )
