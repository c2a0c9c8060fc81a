"""What came of putting one way of growing a tree to a trial."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property

from id3core.analysis.evaluation.predicting import correct_by_depth, predict_rows
from id3core.analysis.evaluation.reading import Samples, table_samples
from id3core.analysis.evaluation.rounds import Progress, Trial
from id3core.analysis.evaluation.scores import Scores, score
from id3core.errors import InputError
from id3core.table import limits
from id3core.table.bins import interval_names
from id3core.table.table import Categorical
from id3core.tree.model import Tree
from id3core.tree.options import Forced, Options
from id3core.tree.samples import treated_category


@dataclass
class Tally:
    """Right answers in each round: by the whole tree, and by the tree stopped at each depth if asked."""

    rows: list[int] = field(default_factory=list)
    correct: list[int] = field(default_factory=list)
    correct_at: list[list[int]] = field(default_factory=list)

    def add(self, tree: Tree, samples: Samples, by_depth: bool) -> tuple[list[str], list[str]]:
        """Count one more round. The result is its true classes and the tree's answers."""
        target = tree.table.target
        cells = samples.columns[target.name]
        names = {cell: treated_category(cell, target.treatment) for cell in set(cells)}
        truths, answers = [names[cell] for cell in cells], predict_rows(tree, samples)
        self.rows.append(samples.size)
        self.correct.append(sum(map(str.__eq__, truths, answers)))
        if by_depth:
            self.correct_at.append(correct_by_depth(tree, samples, truths))
        return truths, answers

    @property
    def accuracy(self) -> float:
        """Over all rounds together."""
        return sum(self.correct) / sum(self.rows)

    @property
    def by_depth(self) -> list[float]:
        """The accuracy at each depth from 0 to that of the deepest tree."""
        depths = range(max(map(len, self.correct_at)))
        return [sum(each[min(d, len(each) - 1)] for each in self.correct_at) / sum(self.rows) for d in depths]


@dataclass
class Outcome:
    """For each scored row its true class, the tree's answer, and its training rows' majority class."""

    classes: list[str] = field(default_factory=list)
    rows: list[int] = field(default_factory=list)
    truths: list[str] = field(default_factory=list)
    answers: list[str] = field(default_factory=list)
    guesses: list[str] = field(default_factory=list)
    held: Tally = field(default_factory=Tally)
    training: Tally = field(default_factory=Tally)

    @cached_property
    def scores(self) -> Scores:
        """The tree's."""
        return score(self.classes, self.truths, self.answers)

    @cached_property
    def baseline(self) -> Scores:
        """Those of always answering the majority class."""
        return score(self.classes, self.truths, self.guesses)

    def rows_in(self, truth: int, answer: int) -> list[int]:
        """The sheet rows in one cell of the confusion matrix, ascending."""
        cell = (self.classes[truth], self.classes[answer])
        pairs = zip(self.truths, self.answers, strict=True)
        return sorted(row for row, pair in zip(self.rows, pairs, strict=True) if pair == cell)


def unlimited(options: Options) -> Options:
    """The options with no pruning and no limit on depth."""
    return replace(
        options, max_depth=None, pruning=options.pruning if options.prunes_by == "none" else "none"
    )


def evaluate(
    trial: Trial, options: Options, forced: Sequence[Forced] = (), progress: Progress | None = None
) -> Outcome:
    """The outcome of every round together. An `unlimited` tree is also scored at each depth."""
    outcome, by_depth = Outcome(), options == unlimited(options) and not forced
    whole, in_folds = trial.table.target, trial.plan.method == "folds"
    for each in trial.rounds(options, forced, progress):
        tree = each.tree
        classes, named = _naming(tree.table.target, whole, in_folds)
        outcome.training.add(tree, table_samples(tree.table), by_depth)
        truths, answers = outcome.held.add(tree, each.samples, by_depth)
        outcome.rows += each.rows
        outcome.truths += named(truths)
        outcome.answers += named(answers)
        outcome.guesses += named([tree.prediction(tree.root)]) * len(truths)
        outcome.classes = max(outcome.classes, classes, key=len)
    outcome.classes += sorted({*outcome.truths, *outcome.answers} - {*outcome.classes})
    if len(outcome.classes) > limits.CLASSES:
        count = len(outcome.classes)
        raise InputError("table.many_classes", name=whole.name, count=count, most=limits.CLASSES)
    return outcome


def _naming(
    own: Categorical, whole: Categorical, in_folds: bool
) -> tuple[list[str], Callable[[Iterable[str]], list[str]]]:
    """The classes that all rounds share, and how to put one round's in their names.

    Each fold cuts a binned target for itself, so there its intervals go by rank: #1, #2 and so on.
    """
    classes, renamed = list(whole.values), dict(whole.treatment.spellings)
    if own.treatment.cuts is not None and (in_folds or own.treatment.cuts != whole.treatment.cuts):
        classes = interval_names(own.treatment.cuts)
        renamed = {name: f"#{rank}" for rank, name in enumerate(classes, 1)} if in_folds else {}
        classes = [renamed.get(name, name) for name in classes]
    return classes, lambda names: [renamed.get(name, name) for name in names]
