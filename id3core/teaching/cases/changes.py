"""What the reader's changes did to a case."""

from collections.abc import Iterator

from id3core.analysis import wording
from id3core.analysis.difference import Difference
from id3core.locales import Text, say
from id3core.teaching.cases.brief import Page, Teller, listed_classes
from id3core.tree.model import Node

_OPTIONS = ("max_depth", "min_rows", "min_gain", "alpha", "confidence")


def changes(before: Teller, after: Teller, found: Difference) -> Page:
    """Where the two trees first part, and what was changed."""
    notes = list(_changed(before, after))
    if before.tree.table.target.name != after.tree.table.target.name:
        return Page(say("cases.new_target", before=before.target, after=after.target), notes)
    if not found.forks:
        return Page(say("cases.other_branches" if found.first or found.second else "cases.same_tree"), notes)
    old, new = found.forks[0]
    where = say("cases.at", place=after.place(new)) if new.parent else say("cases.at_root")
    return Page(say("cases.fork", where=where, before=_does(before, old), after=_does(after, new)), notes)


def _does(teller: Teller, node: Node) -> Text:
    if node.split:
        return say("cases.does_ask", name=wording.question(node.split, teller.labels))
    return say("cases.does_answer", label=teller.label(teller.tree.prediction(node)))


def _changed(before: Teller, after: Teller) -> Iterator[Text]:
    old, new = ([each.name for each in teller.tree.table.attributes] for teller in (before, after))
    if removed := [name for name in old if name not in new]:
        yield say("cases.removed", names=before.columns(removed))
    if added := [name for name in new if name not in old]:
        yield say("cases.added", names=after.columns(added))
    was, now = (listed_classes(map(each.label, each.tree.table.target.values)) for each in (before, after))
    if was != now:
        yield say("cases.classes_changed", before=was, after=now)
    one, other = before.tree.options, after.tree.options
    for name in _OPTIONS:
        values = [getattr(each, name) for each in (one, other)]
        if values[0] != values[1]:
            shown = [say("cases.no_limit") if each is None else f"{each:g}" for each in values]
            yield say("cases.option_changed", option=say(f"cases.{name}"), before=shown[0], after=shown[1])
    if one.algorithm != other.algorithm:
        was, now = (say(f"terms.{each.algorithm}") for each in (one, other))
        yield say("cases.option_changed", option=say("cases.algorithm"), before=was, after=now)
