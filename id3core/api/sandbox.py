"""Requests to predict: one typed sample, or a whole file."""

from collections.abc import Iterator, Sequence
from dataclasses import asdict

from id3core.analysis.evaluation.new_rows import predict_sheet
from id3core.analysis.evaluation.reading import typed_sample
from id3core.analysis.holdout import sample_at
from id3core.analysis.trace import Json
from id3core.analysis.wording import number
from id3core.api.experiment import Experiment
from id3core.errors import InputError
from id3core.table.columns import numbers_in
from id3core.table.reading import read_sheet
from id3core.table.sheet import Sheet, TextColumn
from id3core.table.table import MISSING, Attribute, Categorical
from id3core.teaching.guide.using import row_for, sample_for
from id3core.teaching.journey import journey
from id3core.tree.model import Tree
from id3core.tree.predict import predict

_MOST_VALUES_OFFERED = 200
_ROWS_TRIED = 300
_ROWS_PREVIEWED = 50

_files: dict[str, Sheet] = {}


def hold_new(data: bytes, key: str) -> int:
    """Keep a file's table to predict, in place of the last. The result is its number of rows."""
    sheet = read_sheet(data, header=True)
    _files.clear()
    _files[key] = sheet
    return len(sheet)


def form(experiment: Experiment) -> list[Json]:
    """A field for each attribute, those that the tree asks for first, filled in from a typical row."""
    tree = experiment.tree
    columns = {column.name: column for column in experiment.sheet.columns}
    splits = (node.split for node in sorted(tree.nodes, key=lambda node: node.depth))
    asked = dict.fromkeys(split.attribute for split in splits if split)
    row = _typical_row(tree)
    return [
        _field(each, columns[each.name], tree, row) | {"asked": each in asked}
        for each in asked | dict.fromkeys(tree.table.attributes)
    ]


def question_cells(experiment: Experiment) -> list[list[str]]:
    """The form's cells for the guide's last question. What the question does not give is blank."""
    tree = experiment.tree
    given, row = sample_for(tree), tree.table.sheet_rows[row_for(tree)]
    written = {column.name: column.cells[row] for column in experiment.sheet.columns}

    def cell(name: str) -> str:
        # A number goes as the table wrote it, so its decimal mark and per cent sign are read alike.
        value = given.get(name, "")
        return value if isinstance(value, str) else written[name]

    return [[field["name"], cell(field["name"])] for field in form(experiment)]


def walk(experiment: Experiment, cells: Sequence[tuple[str, str]]) -> Json:
    """The way through the tree of a sample, given as the text typed for each column."""
    sample = typed_sample(dict(cells), experiment.sheet, experiment.labels)
    return journey(experiment.tree, sample, experiment.labels)


def file(experiment: Experiment, key: str, language: str) -> Json:
    """The held file with the tree's answers: as CSV, its first rows, and any scores."""
    if key not in _files:
        raise InputError("api.malformed", field="file")
    found = predict_sheet(
        _files[key], experiment.tree, experiment.sheet, experiment.setup.settings, experiment.labels
    )
    columns = found.columns(language)
    return {
        "csv": found.csv(language),
        "preview": [[column.name, *column.cells[:_ROWS_PREVIEWED]] for column in columns],
        "rows": len(found.answers),
        "sentences": list(found.sentences()),
        "classes": found.classes,
        "tree": found.scores and asdict(found.scores),
        "baseline": found.baseline and asdict(found.baseline),
    }


METHODS = {"form": form, "walk": walk, "file": file}


def first_requests(experiment: Experiment) -> Iterator[tuple[str, Json]]:
    """The form, and the ways of the samples that it opens on: its own, and the guide's."""
    yield "form", {}
    yield "walk", {"cells": [[field["name"], field["cell"]] for field in form(experiment)]}
    yield "walk", {"cells": question_cells(experiment)}


def _field(attribute: Attribute, column: TextColumn, tree: Tree, row: int) -> Json:
    if isinstance(attribute, Categorical) and attribute.treatment.cuts is None:
        values = [value for value in attribute.values[:_MOST_VALUES_OFFERED] if value != MISSING]
        return {"name": column.name, "cell": attribute.values[attribute.codes[row]], "values": values}
    numbers = numbers_in(column, attribute.treatment.decimal)
    span = f"{number(min(numbers))} – {number(max(numbers))}" if numbers else ""
    return {"name": column.name, "cell": column.cells[tree.table.sheet_rows[row]], "span": span}


def _typical_row(tree: Tree) -> int:
    """An early row that is complete, is got right, and meets two questions on its way to a large leaf."""
    table = tree.table

    def merit(row: int) -> tuple[bool, bool, int, float]:
        sample = sample_at(table, row)
        found = predict(tree, sample)
        leaf, is_right = found.path[-1], found.label == table.target.values[table.target.codes[row]]
        return MISSING not in sample.values(), is_right, min(leaf.depth, 2), sum(leaf.counts)

    return max(range(min(len(table), _ROWS_TRIED)), key=merit)
