"""The rows to predict, in groups that a split cannot tell apart. The split says where one of each goes."""

from collections.abc import Sequence

import numpy as np
import pandas as pd

from id3core.estimator.cells import Codes, Column, distinct, floats
from id3core.estimator.encoding import Vocabulary
from id3core.table.table import Attribute, Categorical
from id3core.tree.splits import Branch, Multiway, Split


class Samples:
    """A caller's columns, each read when a split first asks about it."""

    def __init__(
        self, attributes: Sequence[Attribute], words: Sequence[Vocabulary | None], columns: Sequence[Column]
    ) -> None:
        self.size = len(columns[0])
        self._unread = {each: (at, words[at], columns[at]) for at, each in enumerate(attributes)}
        self._cells = np.empty((len(columns), self.size))  # Numbers, or indices into `_names`.
        self._starts: dict[Attribute, int] = {}
        self._names: dict[Attribute, list[str]] = {}
        self._multiway: dict[Attribute, list[Branch]] = {}

    def groups(self, splits: Sequence[Split], at: Codes, rows: Codes) -> tuple[Codes, Codes, list[Branch]]:
        """Each row's group, and each group's split and branch. `at` is the index of each row's split."""
        attributes = [split.attribute for split in splits]
        for attribute in filter(self._unread.__contains__, attributes):
            self._read(attribute)
        starts = np.array([self._starts[attribute] for attribute in attributes])
        cells = kinds = self._cells.take(starts[at] + rows)
        if any(split.threshold is not None for split in splits):
            cuts = np.array([split.threshold for split in splits], np.float64)[at]
            sides = (cells <= cuts).view(np.int8) + 2 * (cells >= cuts).view(np.int8)  # 0 if missing.
            kinds = np.where(np.isnan(cuts), cells, sides)
        groups, keys = pd.factorize(kinds.astype(np.intp) * len(splits) + at)
        examples, places = np.empty(len(keys)), keys % len(splits)
        examples[groups] = cells
        asked = map(splits.__getitem__, places.tolist())
        return groups, places, list(map(self._branch, asked, examples.tolist()))

    def _branch(self, split: Split, cell: float) -> Branch:
        if isinstance(split, Multiway):
            return self._multiway[split.attribute][int(cell)]
        names = self._names.get(split.attribute)
        return split.branch_for(names[int(cell)] if names else cell)

    def _read(self, attribute: Attribute) -> None:
        place, vocabulary, column = self._unread.pop(attribute)
        self._starts[attribute] = place * self.size
        if vocabulary and isinstance(attribute, Categorical):
            cells, self._cells[place] = distinct(column, attribute.name)
            self._names[attribute] = names = [vocabulary.name(cell) for cell in cells]
            self._multiway[attribute] = list(map(Multiway(attribute).branch_for, names))  # At any node.
        else:
            self._cells[place] = floats(column, attribute.name)
