"""The words for a tree's splits and branches."""

from id3core.locales import Text, say, verbatim
from id3core.table.labels import Labels
from id3core.table.table import MISSING
from id3core.tree.splits import AT_MOST, Branch, Split


def number(value: float) -> str:
    """A threshold with all its digits and no more.

    >>> number(3.0), number(0.3815)
    ('3', '0.3815')
    """
    return repr(value).removesuffix(".0")


def branch_label(split: Split, branch: Branch, labels: Labels) -> Text:
    """What is written on a branch: `sunny`, `≤ 2.45`, `(missing)`."""
    if split.threshold is None or branch == MISSING:
        return labels.value(split.attribute.name, branch)
    return verbatim(f"{'≤' if branch == AT_MOST else '>'} {number(split.threshold)}")


def condition(split: Split, branch: Branch, labels: Labels) -> Text:
    """What the rows on a branch have in common: `outlook = sunny`, `mass ≤ 2.45`."""
    form = "missing" if branch == MISSING else "equals" if split.threshold is None else "compares"
    attribute = labels.column(split.attribute.name)
    return say(f"tree.{form}", attribute=attribute, branch=branch_label(split, branch, labels))
