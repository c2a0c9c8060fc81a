"""Many samples through a tree at once, so that a node looks at each distinct value only once."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cache, partial

from id3core.analysis.evaluation.reading import Samples
from id3core.tree.model import Node, Tree
from id3core.tree.predict import Ending, predict


def predict_rows(tree: Tree, samples: Samples) -> list[str]:
    """The class that `predict` gives each sample."""
    return answer_rows(tree, samples)[0]


def answer_rows(tree: Tree, samples: Samples) -> tuple[list[str], list[Ending]]:
    """The class that `predict` gives each sample, and what kept the sample from a leaf."""
    answers = [""] * samples.size
    endings: list[Ending] = [None] * samples.size
    for node, rows, stranded in _descend(tree, samples):
        if not node.split:
            label = tree.prediction(node)
            for row in rows:
                answers[row] = label
        for row in stranded:
            found = predict(tree, samples[row])
            answers[row], endings[row] = found.label, found.ending
    return answers, endings


def correct_by_depth(tree: Tree, samples: Samples, truths: Sequence[str]) -> list[int]:
    """How many samples the tree gets right when stopped at each depth, from 0 to its own."""
    depths = range(max(node.depth for node in tree.nodes) + 1)
    stopped = cache(partial(_stopped, tree))
    correct = [0] * len(depths)
    settled: Counter[int] = Counter()
    for node, rows, stranded in _descend(tree, samples):
        label = tree.prediction(node)
        hits = [truths[row] for row in rows].count(label)
        correct[node.depth] += hits
        if not node.split:
            settled[node.depth] += hits
        for row in stranded:
            sample = samples[row]
            if not tree.options.shares_missing and predict(tree, sample).path[-1] is node:
                settled[node.depth] += truths[row] == label
            else:
                for depth in depths[node.depth + 1 :]:
                    correct[depth] += predict(stopped(depth), sample).label == truths[row]
    above = 0
    for depth in depths:
        correct[depth] += above
        above += settled[depth]
    return correct


def _descend(tree: Tree, samples: Samples) -> Iterator[tuple[Node, Sequence[int], list[int]]]:
    """Each node that samples reach, those samples, and the ones among them that no one child takes."""
    waiting: list[tuple[Node, Sequence[int]]] = [(tree.root, range(samples.size))]
    while waiting:
        node, rows = waiting.pop()
        groups: dict[Node | None, list[int]] = defaultdict(list)
        if split := node.split:
            values = list(map(samples.columns[split.attribute.name].__getitem__, rows))
            child_for = {value: node.children.get(split.branch_for(value)) for value in set(values)}
            for row, value in zip(rows, values, strict=True):
                groups[child_for[value]].append(row)
        yield node, rows, groups.get(None, [])
        waiting += ((child, part) for child, part in groups.items() if child)


def _stopped(tree: Tree, depth: int) -> Tree:
    """A copy of the tree with leaves at `depth`."""
    copies: dict[Node, Node] = {}
    for node in tree.nodes:
        if node.depth <= depth:
            parent = copies[node.parent] if node.parent else None
            split = node.split if node.depth < depth else None
            copies[node] = replace(node, id=len(copies), parent=parent, split=split, children={})
            if parent and node.branch is not None:
                parent.children[node.branch] = copies[node]
    return replace(tree, nodes=list(copies.values()))
