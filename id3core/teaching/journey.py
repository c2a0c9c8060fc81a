"""One sample's way from the root to its answer, told a node at a time."""

from collections.abc import Mapping
from itertools import pairwise

from id3core.analysis.trace import Json
from id3core.analysis.wording import condition, number
from id3core.locales import Text, quoted, say, sentences
from id3core.table.labels import Labels
from id3core.table.table import MISSING, Attribute, Numeric
from id3core.tree.model import Node, Tree
from id3core.tree.predict import Prediction, predict
from id3core.tree.samples import as_category, treated_category, treated_number
from id3core.tree.splits import Value


def journey(tree: Tree, sample: Mapping[str, Value], labels: Labels) -> Json:
    """The answer, a sentence for each node on the way, and the leaves that vote if it was shared out."""
    found = predict(tree, sample)
    steps = [_step(node, child, sample, labels) for node, child in pairwise(found.path)]
    steps.append(_ending(tree, found, sample, labels))
    shares = found.blend if found.is_shared else []
    return {
        "label": found.label,
        "ending": found.ending,
        "steps": [{"node": node.id, "sentence": text} for node, text in zip(found.path, steps, strict=True)],
        "probabilities": found.probabilities,
        "shares": [{"node": node.id, "weight": weight} for node, weight in shares],
    }


def _step(node: Node, child: Node, sample: Mapping[str, Value], labels: Labels) -> Text:
    split = node.split
    assert split and child.branch is not None
    given = sample.get(split.attribute.name)
    taken = condition(split, child.branch, labels)
    value = _read(split.attribute, given)
    if value is None:
        value = split.attribute.treatment.fill
    if value is None:
        key = "gap_branch" if MISSING in split.values_of(child.branch) else "gap_side"
    elif isinstance(value, str) and list(split.values_of(child.branch)) == [value]:
        key = "takes_own"
    else:
        key = "takes"
    return say(f"sandbox.{key}", has=_has(split.attribute, given, labels), branch=taken)


def _ending(tree: Tree, found: Prediction, sample: Mapping[str, Value], labels: Labels) -> Text:
    node, target = found.path[-1], tree.table.target
    place = target.values.index(found.label)
    fields = {
        "answer": quoted(labels.value(target.name, found.label)),
        "rows": sum(node.counts),
        "right": node.counts[place],
        "share": found.probabilities[place],
    }
    ending: str = found.ending or "leaf"
    if node.split:
        attribute = node.split.attribute
        given = sample.get(attribute.name)
        fields["has"] = _has(attribute, given, labels)
        if found.fallback and _read(attribute, given) is None and attribute.treatment.fill is None:
            ending = "no_gap_branch"
    told = say(f"sandbox.{ending}", **fields)
    is_tied = not found.is_shared and node.vote()[1] is not node
    return sentences([told, say("sandbox.tied")]) if is_tied else told


def _has(attribute: Attribute, given: Value, labels: Labels) -> Text:
    """What the sample holds, as the tree reads it: `“outlook” is “sunny”`."""
    name, fill = quoted(labels.column(attribute.name)), attribute.treatment.fill

    def told(key: str, value: str | float, **fields: Text) -> Text:
        if isinstance(value, str):
            return say(f"sandbox.{key}", value=quoted(labels.value(attribute.name, value)), **fields)
        return say(f"sandbox.{key}_number", value=number(value), **fields)

    if (value := _read(attribute, given)) is not None:
        return told("is", value, attribute=name)
    text = as_category(given)
    lacks = say("sandbox.no_number" if text else "sandbox.unknown", attribute=name, cell=quoted(text))
    return lacks if fill is None else told("filled", fill, lacks=lacks)


def _read(attribute: Attribute, given: Value) -> str | float | None:
    """The value before it is filled or binned, or `None` if there is none."""
    plainly = attribute.treatment.unfilled
    if isinstance(attribute, Numeric):
        return treated_number(given, plainly)
    known = None if plainly.cuts is None else treated_number(given, plainly)
    return (treated_category(given, plainly) or None) if known is None else known
