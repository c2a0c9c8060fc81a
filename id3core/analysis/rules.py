"""A tree as If-Then rules. Exactly one of them applies to any sample that is not shared out by weight."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace

from id3core.analysis.conditions import Between, Condition, Equals, NoneOf, NoNumber, OneOf
from id3core.analysis.gaps import gap_code
from id3core.analysis.wording import number
from id3core.locales import Text, joined, quoted, say
from id3core.table.labels import Labels
from id3core.table.table import MISSING
from id3core.tree.model import Node, Tree
from id3core.tree.splits import ABOVE, AT_MOST, Branch, Split, Subset, Value, is_shared

Known = dict[str, Condition]
"""What holds at a node, by attribute, in the order in which the tree first asks."""


@dataclass(frozen=True)
class Rule:
    """A leaf's rule, or a fallback: an inner node's majority, for samples that go where no row went."""

    conditions: tuple[Condition, ...]
    """At most one for each attribute."""
    label: str
    node: Node
    rows: float = 0
    """How many training rows meet the conditions, with the parts of any that were shared out."""
    support: float = 0.0
    """Their share of the table."""
    confidence: float | None = None
    """The share of them that have the label."""

    @property
    def is_fallback(self) -> bool:
        """Whether no training row meets the conditions."""
        return not self.rows

    def applies_to(self, sample: Mapping[str, Value]) -> bool:
        """Whether a sample meets every condition."""
        return all(condition.holds(sample.get(condition.attribute)) for condition in self.conditions)


def rules(tree: Tree) -> list[Rule]:
    """One rule for each leaf, from left to right, and then the fallbacks."""
    leaves, fallbacks = [], []
    waiting: dict[Node, Known] = {tree.root: {}}
    for node in tree.nodes:
        known, label, split = waiting.pop(node), tree.prediction(node), node.split
        if split is None:
            size = sum(node.counts)
            support, confidence = size / len(tree.table), max(node.counts) / size
            leaves.append(Rule(tuple(known.values()), label, node, size, support, confidence))
            continue
        name = split.attribute.name
        for branch, child in node.children.items():
            waiting[child] = known | {name: _taking(split, branch, known.get(name))}
        for condition in _untaken(node, split, known.get(name)):
            fallbacks.append(Rule(tuple((known | {name: condition}).values()), label, node))
    return leaves + fallbacks


def rule_text(tree: Tree, rule: Rule, labels: Labels) -> Text:
    """`IF outlook = overcast THEN play = yes`, with the rule's figures."""
    answer = Equals(tree.table.target.name, rule.label, treatment=tree.table.target.treatment).text(labels)
    conditions = joined((condition.text(labels) for condition in rule.conditions), by="export.and")
    text = say("export.rule" if rule.conditions else "export.always", conditions=conditions, answer=answer)
    if rule.is_fallback:
        return text
    return say("export.figures", rule=text, rows=rule.rows, support=rule.support, confidence=rule.confidence)


def rule_lines(tree: Tree, labels: Labels) -> Iterator[Text]:
    """The numbered rules, with a heading above the fallbacks."""
    found = rules(tree)
    for index, rule in enumerate(found):
        if rule.is_fallback and not found[index - 1].is_fallback:
            yield joined([])
            yield say("export.fallbacks")
        yield say("export.numbered", number=index + 1, rule=rule_text(tree, rule, labels))
    yield from provisos(tree, labels)


def provisos(tree: Tree, labels: Labels) -> Iterator[Text]:
    """What the rules leave unsaid about missing values: that they are shared, filled or sent one way."""
    if tree.options.shares_missing and tree.root.split:
        yield say("export.shared")
    asked = {node.split.attribute for node in tree.nodes if node.split}
    attributes = [each for each in tree.table.attributes if each in asked]
    whole = [each for each in attributes if gap_code(each) is None and each.treatment.fill is None]
    if whole and tree.options.algorithm == "cart":
        yield say("export.larger_side", attributes=joined(quoted(labels.column(each.name)) for each in whole))
    for attribute in attributes:
        if (fill := attribute.treatment.fill) is not None:
            value = labels.value(attribute.name, fill) if isinstance(fill, str) else number(fill)
            yield say("export.filled", attribute=labels.column(attribute.name), value=value)


def _taking(split: Split, branch: Branch, before: Condition | None) -> Condition:
    """What holds of the split's attribute on a branch, given what held before."""
    name, treatment = split.attribute.name, split.attribute.treatment
    if split.threshold is None:
        return _among(
            split,
            [
                value
                for value in _values(split, branch)
                if not isinstance(before, OneOf) or value in before.values
            ],
        )
    if branch == MISSING:
        return NoNumber(name, treatment=treatment)
    anything = Between(
        name, or_missing=True, treatment=treatment, has_gaps=gap_code(split.attribute) is not None
    )
    bounds = before if isinstance(before, Between) else anything
    or_missing = bounds.or_missing and split.missing == branch and treatment.fill is None
    if branch == ABOVE:
        above = split.threshold if bounds.above is None else max(split.threshold, bounds.above)
        return replace(bounds, above=above, or_missing=or_missing)
    at_most = split.threshold if bounds.at_most is None else min(split.threshold, bounds.at_most)
    return replace(bounds, at_most=at_most, or_missing=or_missing)


def _untaken(node: Node, split: Split, before: Condition | None) -> list[Condition]:
    """The ways in which a sample can reach a node and none of its children, without being shared out."""
    treatment = split.attribute.treatment
    can_lack = treatment.fill is None
    if split.threshold is not None:
        third = [MISSING] if can_lack and not before and split.missing == "branch" else []
        return [
            _taking(split, each, before) for each in (AT_MOST, ABOVE, *third) if each not in node.children
        ]
    taken = [value for branch in node.children for value in _values(split, branch)]
    if isinstance(before, OneOf):
        left = [value for value in before.values if value not in taken]
        return [_among(split, left)] if left else []
    taken += [MISSING] * (can_lack and is_shared(split))
    return [NoneOf(split.attribute.name, tuple(taken), treatment=treatment)]


def _values(split: Split, branch: Branch) -> list[str]:
    """The categories that take a branch, with `MISSING` on the side that CART chose for it."""
    values = split.values_of(branch)
    takes_gaps = isinstance(split, Subset) and split.missing == branch and MISSING not in values
    return [*values, MISSING] if takes_gaps and split.attribute.treatment.fill is None else values


def _among(split: Split, values: list[str]) -> Condition:
    name, treatment = split.attribute.name, split.attribute.treatment
    if len(values) == 1:
        return Equals(name, values[0], treatment=treatment)
    return OneOf(name, tuple(values), treatment=treatment, has_gaps=gap_code(split.attribute) is not None)
