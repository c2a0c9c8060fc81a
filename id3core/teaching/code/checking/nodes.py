"""Whether a learner's tree is one that ID3 could have grown, node by node."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from reprlib import repr as brief

from id3core.locales import Text, joined, listed, say
from id3core.teaching.code.checking.calling import among, plain
from id3core.teaching.code.checking.cases import Case
from id3core.teaching.code.checking.formulas import Score, leaders
from id3core.tree.measures import information_gain

KEYS = ("feature", "majority", "children")


@dataclass(frozen=True)
class Rules:
    """How a tree is grown: as ID3 does, or with one of the usual mistakes."""

    score: Score = information_gain
    stops_anywhere: bool = False
    splits_pure: bool = False
    whole_table: bool = False
    """Each child is given all its parent's rows."""

    def fault(self, tree: object, case: Case, path: tuple[str, ...] = ()) -> Text | None:
        """What is wrong at the first node that breaks these rules.

        Any tie may be taken, a node without gain may stop or go on, and a value that no row has
        may have a leaf with the node's majority.
        """
        if not isinstance(tree, Mapping):
            return self._leaf_fault(plain(tree), case, path)
        if not (all(key in tree for key in KEYS) and isinstance(tree["children"], Mapping)):
            return _at(path, "shape")
        feature, children = plain(tree["feature"]), tree["children"]
        if len(case.counts) == 1 and not self.splits_pure:
            return _at(path, "splits_pure", label=repr(case.y[0]))
        if not among(feature, case.features):
            return _at(path, "not_on_offer", feature=brief(feature))
        best = leaders({name: case.subsets(case.values(name)) for name in case.features}, self.score)
        if feature not in best:
            gains = case.gains()
            return _at(
                path, "not_best", feature=feature, gain=gains[feature], best=best[0], most=gains[best[0]]
            )
        if not among(tree["majority"], case.majorities):
            return _wrong_class(plain(tree["majority"]), case, path, "majority")

        rest = replace(case, features=[name for name in case.features if name != feature])
        values = dict.fromkeys(case.values(feature))
        for value in values:
            if value not in children:
                return _at(path, "no_branch", value=repr(value))
            rows = rest if self.whole_table else rest.where(feature, value)
            if fault := self.fault(children[value], rows, (*path, f"{feature} = {value}")):
                return fault
        for value, child in children.items():
            if value not in values and not among(child, case.majorities):
                return _at(path, "empty_branch", value=brief(plain(value)))
        return None

    def _leaf_fault(self, label: object, case: Case, path: tuple[str, ...]) -> Text | None:
        if not isinstance(label, str):
            return _at(path, "not_a_tree", got=brief(label))
        gains = case.gains()
        if any(gains.values()) and not self.stops_anywhere:
            best = max(gains, key=gains.__getitem__)
            return _at(path, "stops_early", best=best, most=gains[best])
        return None if label in case.majorities else _wrong_class(label, case, path, "leaf")


def _wrong_class(label: object, case: Case, path: tuple[str, ...], key: str) -> Text:
    return _at(path, key, got=brief(label), wanted=listed(map(repr, case.majorities)))


def _at(path: tuple[str, ...], key: str, **fields: object) -> Text:
    return say(f"checking.node.{key}", place=place(path), **fields)


def place(path: tuple[Text | str, ...]) -> Text:
    """Where a node is, by the conditions that lead to it."""
    return say("checking.where", conditions=joined(path, by="common.and")) if path else say("checking.root")
