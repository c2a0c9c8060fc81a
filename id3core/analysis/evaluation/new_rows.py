"""A whole sheet of new rows, answered by a tree. The page and the command both use this."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from id3core.analysis.csv_export import csv_text
from id3core.analysis.evaluation.predicting import answer_rows
from id3core.analysis.evaluation.reading import read_samples
from id3core.analysis.evaluation.scores import Scores, score
from id3core.errors import InputError
from id3core.locales import LANGUAGES, Text, listed, quoted, say
from id3core.table import limits
from id3core.table.labels import Labels
from id3core.table.settings import Settings
from id3core.table.sheet import Sheet, TextColumn
from id3core.tree.model import Tree
from id3core.tree.predict import Ending
from id3core.tree.samples import treated_category


@dataclass(frozen=True)
class Answered:
    """A sheet with an answer for each row, and scores if some rows came with their class."""

    sheet: Sheet
    answers: Sequence[str]
    """In the words of the sheet, if it is a translation of the tree's table."""
    endings: Sequence[Ending]
    classes: Sequence[str]
    scores: Scores | None
    baseline: Scores | None

    def columns(self, language: str) -> list[TextColumn]:
        """The sheet's own columns, then the prediction and the fallback under names that are still free."""
        words = {each: say(f"sandbox.mark_{each}")[language] if each else "" for each in set(self.endings)}
        columns = list(self.sheet.columns)
        for key, cells in (("prediction", self.answers), ("fallback", [words[e] for e in self.endings])):
            name = say(f"sandbox.{key}")[language]
            while name in self.sheet.names:
                name += "'"
            columns.append(TextColumn(name, cells))
        return columns

    def csv(self, language: str) -> str:
        """`columns` as the text of a CSV file."""
        return csv_text(zip(*([each.name, *each.cells] for each in self.columns(language)), strict=True))

    def sentences(self) -> Iterator[Text]:
        """How many rows were answered, and how; and what in the file was not a row."""
        rows, shared = len(self.answers), self.endings.count("shared")
        yield say("sandbox.answered", rows=rows)
        if fallbacks := rows - shared - self.endings.count(None):
            yield say("sandbox.by_fallback", rows=fallbacks)
        if shared:
            yield say("sandbox.by_weight", rows=shared)
        if self.scores and self.baseline:
            own, baseline = self.scores, self.baseline.accuracy
            yield say(
                "sandbox.scored", rows=own.rows, right=own.correct, accuracy=own.accuracy, baseline=baseline
            )
        if self.sheet.skipped:
            yield say("sandbox.skipped", lines=listed(map(quoted, self.sheet.skipped), 3))
        if self.sheet.other_worksheets:
            yield say("sandbox.one_worksheet", name=quoted(self.sheet.worksheet or ""))


def predict_sheet(
    other: Sheet, tree: Tree, home: Sheet, settings: Settings, labels: Labels | None = None
) -> Answered:
    """Every row of `other`, answered by the tree that was grown from `home` with `settings`."""
    labels, target = labels or Labels(), tree.table.target
    samples = read_samples(other, tree.table, home, settings, labels)
    answers, endings = answer_rows(tree, samples)
    cells = samples.columns.get(target.name, ())
    names = {cell: treated_category(cell, target.treatment) for cell in set(cells)}
    pairs = [(names[cell], answer) for cell, answer in zip(cells, answers, strict=False) if names[cell]]
    classes = [*target.values, *sorted({truth for truth, _ in pairs} - {*target.values})]
    if len(classes) > limits.CLASSES:
        raise InputError("table.many_classes", name=target.name, count=len(classes), most=limits.CLASSES)
    scores = baseline = None
    if pairs:
        truths = [truth for truth, _ in pairs]
        scores = score(classes, truths, [answer for _, answer in pairs])
        baseline = score(classes, truths, [tree.prediction(tree.root)] * len(truths))
    if language := _language_of(other, tree, labels):
        words = {name: labels.value(target.name, name)[language] for name in target.values}
        answers = [words[answer] for answer in answers]
    return Answered(other, answers, endings, classes, scores, baseline)


def _language_of(sheet: Sheet, tree: Tree, labels: Labels) -> str | None:
    """The language into which a sheet's header translates the tree's attributes, if it does."""
    names, header = {each.name for each in tree.table.attributes}, set(sheet.names)
    if names <= header:
        return None
    return next((each for each in LANGUAGES if {labels.column(n)[each] for n in names} <= header), None)
