"""Keeping some rows back, to measure a tree on rows that it did not learn from."""

from collections.abc import Sequence
from dataclasses import replace
from random import Random
from typing import TypeVar

from id3core.table.table import MISSING, Categorical, Numeric, Table
from id3core.tree.model import Tree
from id3core.tree.predict import predict
from id3core.tree.splits import Value

Column = TypeVar("Column", bound=Categorical | Numeric)


def stratified_split(table: Table, share: float, seed: int) -> tuple[list[int], list[int]]:
    """The training and the held-out rows, ascending. Each class gives `share`, but never its last row."""
    held = {
        row
        for rows in _shuffled_classes(table, seed)
        for row in rows[: min(int(len(rows) * share + 0.5), len(rows) - 1)]
    }
    return [row for row in range(len(table)) if row not in held], sorted(held)


def stratified_folds(table: Table, folds: int, seed: int) -> list[list[int]]:
    """Every row in one of `folds` parts, ascending. The parts differ by at most one row, of any class too."""
    deck = [row for rows in _shuffled_classes(table, seed) for row in rows]
    return [sorted(deck[fold::folds]) for fold in range(folds)]


def _shuffled_classes(table: Table, seed: int) -> list[list[int]]:
    draw = Random(seed).random  # Unlike `shuffle`, it gives the same numbers in every Python.
    by_class: list[list[tuple[float, int]]] = [[] for _ in table.target.values]
    for row, label in enumerate(table.target.codes):
        by_class[label].append((draw(), row))
    return [[row for _, row in sorted(rows)] for rows in by_class]


def subset(table: Table, rows: Sequence[int]) -> Table:
    """Some rows, at least one, as a table. Columns keep all their values, so codes mean what they did."""

    def part(column: Column) -> Column:
        codes = [column.codes[row] for row in rows]
        return replace(column, codes=bytes(codes) if isinstance(column.codes, bytes) else codes)

    sheet_rows = [table.sheet_rows[row] for row in rows]
    return Table([part(each) for each in table.attributes], part(table.target), sheet_rows)


def sample_at(table: Table, row: int) -> dict[str, Value]:
    """A row as a sample to predict."""
    return {
        each.name: each.values[code] if (code := each.codes[row]) < len(each.values) else MISSING
        for each in table.attributes
    }


def accuracy(tree: Tree, table: Table) -> float:
    """The share of a table's rows that a tree gets right."""
    classes = table.target
    return sum(
        predict(tree, sample_at(table, row)).label == classes.values[code]
        for row, code in enumerate(classes.codes)
    ) / len(table)


def hits_by_depth(tree: Tree, table: Table, row: int, deepest: int) -> list[bool]:
    """Whether the tree, stopped at each depth from 0 to `deepest`, is right about a row of `table`."""
    path = predict(tree, sample_at(table, row)).path
    hits = [node.vote()[0] == table.target.codes[row] for node in path[: deepest + 1]]
    return hits + hits[-1:] * (deepest + 1 - len(hits))
