"""The words for a tree's splits and branches."""

from collections.abc import Sequence

from id3core.analysis.gaps import gap_code
from id3core.locales import Text, joined, listed, quoted, say, verbatim
from id3core.table.labels import Labels
from id3core.table.table import MISSING, Treatment
from id3core.tree.model import Node, Tree
from id3core.tree.splits import ABOVE, AT_MOST, Branch, Split, Subset

MOST_VALUES_NAMED = 8
_SIGNS = tuple("<>=≤≥≠≦≧⩽⩾＜＞＝")


def number(value: float) -> str:
    """A threshold with all its digits and no more.

    >>> number(3.0), number(0.3815)
    ('3', '0.3815')
    """
    return repr(value).removesuffix(".0")


def side_for_missing(split: Split) -> Branch | None:
    """The side that CART chose for rows that lack the value, if the table has any."""
    has_side = isinstance(split, Subset) or split.missing in (AT_MOST, ABOVE)
    return split.missing if has_side and gap_code(split.attribute) is not None else None


def value_set(attribute: str, values: Sequence[str], labels: Labels, most: int | None = None) -> Text:
    """`{sunny, rain}`, cut short after `most` values."""
    named: list[Text | str] = [labels.value(attribute, value) for value in values[:most]]
    if more := len(values) - len(named):
        named.append(say("export.more_values", more=more))
    return say("export.set", values=joined(named, by="export.set_comma"))


def branch_label(split: Split, branch: Branch, labels: Labels, gaps: bool = True) -> Text:
    """What is written on a branch: `sunny`, `{sunny, rain}`, `(missing)`, `≤ 2.45 or missing` with `gaps`."""
    if len(values := split.values_of(branch)) > 1:
        return value_set(split.attribute.name, values, labels, MOST_VALUES_NAMED)
    if split.threshold is None or branch == MISSING:
        return labels.value(split.attribute.name, branch)
    side = verbatim(f"{'≤' if branch == AT_MOST else '>'} {number(split.threshold)}")
    return say("export.or_missing", condition=side) if gaps and branch == side_for_missing(split) else side


def category_form(value: str, treatment: Treatment) -> str:
    """Which template joins a column to its value: `= sunny`, `≤ 2.5`, `∈ (2.5, 5]` or `is missing`."""
    if value == MISSING:
        return "missing"
    return "equals" if treatment.cuts is None else "within" if value.startswith("(") else "compares"


def stated(form: str, attribute: Text, branch: Text) -> Text:
    """A column joined to its branch. After `=`, a value that starts with a sign of its own is quoted."""
    if form == "equals":
        marked = quoted(branch)
        branch = {key: marked[key] if text.startswith(_SIGNS) else text for key, text in branch.items()}
    return say(f"tree.{form}", attribute=attribute, branch=branch)


def condition(split: Split, branch: Branch, labels: Labels) -> Text:
    """What the rows on a branch have in common: `outlook = sunny`, `mass ≤ 2.45`."""
    form = category_form(branch, split.attribute.treatment)
    if split.threshold is not None and branch != MISSING:
        form = "compares"
    elif len(split.values_of(branch)) > 1:
        form = "within"
    return stated(form, labels.column(split.attribute.name), branch_label(split, branch, labels))


def question(split: Split, labels: Labels) -> Text:
    """What a node asks about: `“outlook”`, `“mass” at 2.45`."""
    name = quoted(labels.column(split.attribute.name))
    if split.threshold is None:
        return name
    return say("growth.cut_at", attribute=name, threshold=number(split.threshold))


def empty_label(node: Node, labels: Labels) -> Text:
    """The first few of a node's empty branches, together."""
    split = node.split
    assert split
    return listed(branch_label(split, branch, labels) for branch in node.empty_branches)


def class_counts(tree: Tree, node: Node, labels: Labels) -> Text:
    """The classes that a node holds: `no: 5, yes: 9`."""
    target = tree.table.target
    return joined(
        say("export.count", label=labels.value(target.name, name), count=count)
        for name, count in zip(target.values, node.counts, strict=True)
        if count
    )
