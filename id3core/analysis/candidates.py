"""The working behind a node's choice: every split that it could have made."""

from dataclasses import dataclass, replace

from id3core.table.table import MISSING, Attribute
from id3core.tree import measures
from id3core.tree.measures import Counts
from id3core.tree.methods import method_for
from id3core.tree.methods.base import Exclusion
from id3core.tree.methods.c45 import C45
from id3core.tree.model import Node, Tree
from id3core.tree.options import Criterion
from id3core.tree.rows import Rows
from id3core.tree.splits import Branch, Split, Subset, is_shared


@dataclass(frozen=True, eq=False)
class Candidate:
    """A split with its count table and what follows from that."""

    split: Split
    subsets: dict[Branch, Counts]
    """Without the rows that are to be shared out."""
    conditional_entropy: float
    gain: float
    """The gain within `subsets`, times `known_share`, less `correction`."""
    score: float
    """What ranks it: the gain, the gain ratio, or the fall in Gini times `known_share`."""
    split_info: float
    """Rows that are to be shared out count as one more subset."""
    gain_ratio: float
    gini: float
    """After the split: the weighted Gini value of `subsets`."""
    known_share: float
    """The share of the node's rows that is in `subsets`."""
    correction: float
    """What C4.5 charges a number for its choice of thresholds: log2(thresholds) / rows."""
    excluded: Exclusion | None


@dataclass(frozen=True)
class Working:
    """A node's rows and candidates. A pure node has no candidates: there is nothing to gain."""

    node: Node
    rows: Rows
    candidates: dict[Attribute, Candidate]
    """Left to right, each number at its best threshold."""
    best: list[Candidate]
    """Those that tie for first place; the algorithm takes the first. Empty if all are excluded."""
    average_gain: float | None = None
    """The bar that C4.5 sets."""
    criterion: Criterion = "gain"

    @property
    def ranking(self) -> list[Candidate]:
        """The candidates from the highest score down, excluded ones last; tied ones left to right."""
        rest = [each for each in self.candidates.values() if each not in self.best]
        return self.best + sorted(rest, key=lambda each: (bool(each.excluded), -round(each.score, 11)))

    @property
    def chosen(self) -> Candidate | None:
        """The split that the node made, which is not the best if it was forced."""
        split = self.node.split
        if split is None:
            return None
        candidate = self.candidates.get(split.attribute)
        if candidate and candidate.split == split:
            return candidate
        return assess(split, self.rows, self.criterion, candidate.correction if candidate else 0.0)


def assess(
    split: Split,
    rows: Rows,
    criterion: Criterion = "gain",
    correction: float = 0.0,
    excluded: Exclusion | None = None,
) -> Candidate:
    """What a split does to some rows."""
    shared = is_shared(split)
    apart = replace(split, missing="branch") if shared and not isinstance(split, Subset) else split
    subsets = {branch: subset.counts for branch, subset in rows.divide(apart).items()}
    split_info = measures.split_information([sum(counts) for counts in subsets.values()])
    known_share = 1 - sum(subsets.pop(MISSING, ())) / rows.size if shared else 1.0
    table = list(subsets.values())
    gain = known_share * measures.information_gain(table) - correction
    ratio = measures.gain_ratio(gain, split_info)
    score = known_share * measures.gini_fall(table) if criterion == "gini" else gain
    return Candidate(
        split=split,
        subsets=subsets,
        conditional_entropy=measures.conditional_entropy(table),
        gain=gain,
        score=ratio if criterion == "gain_ratio" else score,
        split_info=split_info,
        gain_ratio=ratio,
        gini=measures.gini_index(table),
        known_share=known_share,
        correction=correction,
        excluded=excluded,
    )


def working(tree: Tree, node: Node, rows: Rows | None = None) -> Working:
    """The working at a node; pass its rows if they are at hand."""
    rows = rows or tree.rows_at(node)
    method, criterion = method_for(tree.table, tree.options), tree.options.ranks_by
    attributes = () if node.stop == "pure" else tree.table.attributes
    scores = method.scores(rows, attributes)
    trials, average = method.trials(rows, attributes) if isinstance(method, C45) else ({}, None)
    candidates = {}
    for attribute in scores:
        trial = trials.get(attribute)
        verdict = (trial.correction, trial.excluded) if trial else (0.0, None)
        candidates[attribute] = assess(method.split_on(rows, attribute), rows, criterion, *verdict)
    best = [candidates[attribute] for attribute in method.best(scores)]
    return Working(node, rows, candidates, best, average, criterion)
