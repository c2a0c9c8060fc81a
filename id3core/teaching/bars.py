"""A split's subsets as bars, each as wide as its share of the rows and as tall as its impurity."""

from dataclasses import dataclass

from id3core.analysis.candidates import Candidate
from id3core.analysis.scores import impurity, mean_impurity
from id3core.analysis.wording import branch_label
from id3core.locales import Text, say
from id3core.table.labels import Labels
from id3core.tree.measures import Counts, pooled
from id3core.tree.options import Options
from id3core.tree.splits import Branch

MOST_BARS = 16


@dataclass(frozen=True)
class Bar:
    """One subset, or several pooled at the weighted mean of their impurities, which keeps their area."""

    name: Text
    branches: list[Branch]
    counts: Counts
    impurity: float


def bars_of(candidate: Candidate, options: Options, labels: Labels) -> list[Bar]:
    """A bar for each subset. Of too many, the pure ones are pooled, and so are the smallest of the rest."""
    subsets = candidate.subsets

    def bar(branches: list[Branch], pooled_as: str = "") -> Bar:
        table = [subsets[branch] for branch in branches]
        name = (
            say(pooled_as, count=len(branches))
            if len(branches) > 1
            else branch_label(candidate.split, branches[0], labels)
        )
        return Bar(name, branches, pooled(table), mean_impurity(options, table))

    if len(subsets) <= MOST_BARS:
        return [bar([branch]) for branch in subsets]
    pure: list[Branch] = []
    mixed: list[Branch] = []
    for branch in sorted(subsets, key=lambda branch: -sum(subsets[branch])):
        (mixed if impurity(options, subsets[branch]) else pure).append(branch)
    apart = MOST_BARS - 2
    pools = ((mixed[apart:], "entropy.other_subsets"), (pure, "entropy.pure_subsets"))
    return [bar([branch]) for branch in mixed[:apart]] + [bar(pool, key) for pool, key in pools if pool]
