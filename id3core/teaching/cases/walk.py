"""The steps from a table to its tree."""

from collections.abc import Mapping
from math import log2

from id3core.analysis import wording
from id3core.analysis.candidates import Working
from id3core.analysis.gaps import gap_code
from id3core.analysis.summary import summarise
from id3core.locales import Text, listed, say
from id3core.teaching.cases.brief import Page, Teller, listed_classes
from id3core.tree.measures import entropy

_BY_HAND = 30
_LATER_NAMED = 4


def data(teller: Teller, caveat: Mapping[str, str] | None) -> Page:
    """The table's size and its classes."""
    table, counts = teller.tree.table, teller.tree.root.counts
    rows = len(table)
    shares = [
        say("cases.class_share", label=teller.label(index), rows=count, share=count / rows)
        for index, count in enumerate(counts)
    ]
    lead = say("cases.data", rows=rows, target=teller.target, classes=listed_classes(shares))
    notes = [say("cases.majority", label=teller.label(teller.tree.root.vote()[0]), share=max(counts) / rows)]
    if held := teller.tree.validation:
        notes.append(say("cases.kept_back", rows=len(held)))
    if rows <= _BY_HAND:
        notes.append(say("cases.by_hand"))
    return Page(lead, notes + ([dict(caveat)] if caveat else []))


def attributes(teller: Teller) -> Page:
    """Which columns are categories, numbers or bins, and which have gaps."""
    found = teller.tree.table.attributes
    numbers = [each.name for each in found if each.kind == "numeric"]
    binned = {each.name: each.treatment.cuts for each in found if each.treatment.cuts is not None}
    notes = [
        say(
            "cases.binned",
            name=teller.column(name),
            cuts=listed(map(wording.number, cuts)),
            count=len(cuts) + 1,
        )
        for name, cuts in binned.items()
        if cuts
    ]
    if binned:
        notes.append(say("cases.why_bins"))
    if numbers:
        notes.append(say("cases.numbers", names=teller.columns(numbers)))
    if gaps := [each.name for each in found if gap_code(each) is not None]:
        options = teller.tree.options
        way = "shared" if options.shares_missing else "side" if options.algorithm == "cart" else "branch"
        notes.append(say(f"cases.gaps_{way}", names=teller.columns(gaps)))
    kinds = {
        "categories": len(found) - len(numbers) - len(binned),
        "numbers": len(numbers),
        "bins": len(binned),
    }
    parts = [say(f"cases.kind_{kind}", count=count) for kind, count in kinds.items() if count]
    if len(found) < 2:
        key = "one_attribute" if found else "none_used"
    else:
        key = next((f"all_{kind}" for kind, count in kinds.items() if count == len(found)), "attributes")
    lead = say(f"cases.{key}", count=len(found), kinds=listed(parts))
    return Page(lead, [*notes, say("cases.read_bars")])


def uncertainty(teller: Teller) -> Page:
    """The entropy before any question, against the most that it could be."""
    counts = teller.tree.root.counts
    lead = say(
        "cases.entropy", target=teller.target, bits=entropy(counts), count=len(counts), most=log2(len(counts))
    )
    return Page(lead, [say("cases.by_gini")] if teller.tree.options.ranks_by == "gini" else [])


def choice(teller: Teller, root: Working) -> Page:
    """Which attribute separates first, and which matter later."""
    tree, labels = teller.tree, teller.labels
    if not (chosen := root.chosen):
        return Page(say("cases.no_split", label=teller.label(tree.prediction(tree.root))))
    first = chosen.split.attribute.name
    measure = say(f"terms.{tree.options.ranks_by}")
    key = "cases.first_forced" if tree.root.forced else "cases.first"
    lead = say(key, name=wording.question(chosen.split, labels), measure=measure, score=chosen.score)
    later = sorted((node for node in tree.nodes[1:] if node.split), key=lambda node: -sum(node.counts))
    ranks = {each.split.attribute.name: place for place, each in enumerate(root.ranking, 1)}
    notes = [
        say(
            "cases.later",
            where=teller.place(node),
            name=teller.column(node.split.attribute.name),
            rank=ranks[node.split.attribute.name],
        )
        for node in later[:_LATER_NAMED]
        if node.split and node.split.attribute.name in ranks and node.split.attribute.name != first
    ]
    return Page(lead, [*notes, say("cases.afresh")] if notes else [])


def grown(teller: Teller) -> Page:
    """The tree's size, what holds it to that size, and what it never asks."""
    tree, asked = teller.tree, teller.asked
    summary, options = summarise(tree), tree.options
    lead = say(
        "cases.tree",
        algorithm=say(f"terms.{options.algorithm}"),
        leaves=summary.leaves,
        depth=summary.depth,
        right=summary.correct,
        rows=len(tree.table),
        accuracy=summary.training_accuracy,
    )
    stops = [node.stop for node in tree.nodes]
    limits = {
        "pure": 0,
        "max_depth": options.max_depth,
        "min_rows": options.min_rows,
        "min_gain": options.min_gain,
        "pruned": 0,
    }
    notes: list[Text] = [say("cases.asks", names=teller.columns(asked))] if asked else []
    if unasked := [each.name for each in tree.table.attributes if each.name not in asked]:
        notes.append(say("cases.never_asks", names=teller.columns(unasked)))
    notes += [
        say(f"cases.stop_{stop}", leaves=count, limit=limit)
        for stop, limit in limits.items()
        if (count := sum(each == stop for each in stops))
    ]
    return Page(lead, notes)
