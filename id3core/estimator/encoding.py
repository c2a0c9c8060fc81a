"""A caller's columns as the core's attributes, in fitting and in predicting."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from typing import Any

import numpy as np
import pandas as pd
from numpy.typing import NDArray
from sklearn.utils import column_or_1d

from id3core.estimator.cells import (
    Codes,
    Column,
    distinct,
    floats,
    holds_numbers,
    identity,
    is_missing,
    unwrapped,
)
from id3core.estimator.naming import names_of
from id3core.table.spelling import ordered
from id3core.table.table import MISSING, Attribute, Categorical, Numeric

UNSEEN = "\0"
"""The name of every value that fitting did not meet. No other name is unprintable."""


@dataclass(frozen=True)
class Vocabulary:
    """What the values of a categorical column are called in the tree, by their `identity`."""

    names: dict[tuple[object, bool], str]

    def name(self, cell: object) -> str:
        """A cell's name. `True` and 1 stand for each other unless fitting met both."""
        if is_missing(cell):
            return MISSING
        _, is_truth = identity(cell)
        return self.names.get((cell, is_truth)) or self.names.get((cell, not is_truth), UNSEEN)


def attribute(name: str, column: Column) -> tuple[Attribute, Vocabulary | None]:
    """A column as numbers, or as categories with their vocabulary."""
    if column.dtype.kind == "c":
        raise ValueError(f"Complex data not supported, but {name!r} holds some.")
    if column.dtype.kind in "mM":
        raise ValueError(f"{name!r} holds dates or durations. Convert it to numbers or to a category.")
    if holds_numbers(column):
        return _numeric(name, column), None
    cells, codes = distinct(column, name)
    names = names_of(cells)
    vocabulary = Vocabulary({identity(c): n for c, n in zip(cells, names, strict=True) if n != MISSING})
    own_order = column.categories if getattr(column, "ordered", False) else ()
    values = ordered(names, [vocabulary.names.get(identity(cell), UNSEEN) for cell in own_order])
    return Categorical(name, values, _recoded(codes, names, values)), vocabulary


def target(labels: Any) -> tuple[Categorical, NDArray[Any]]:
    """The labels as the core's target, and the classes in their own type, sorted."""
    if isinstance(labels, pd.DataFrame) and labels.shape[1] == 1:
        labels = labels.iloc[:, 0]
    own_name = getattr(labels, "name", None)
    name = own_name if isinstance(own_name, str) and own_name else "y"
    column = _labels(labels)
    cells, codes = distinct(column, name)
    if any(map(is_missing, cells)):
        raise ValueError("Input y contains NaN or another missing value. Drop the rows that lack a class.")
    if holds_numbers(column) and not all(float(cell).is_integer() for cell in cells):
        raise ValueError("Unknown label type: continuous. Cut the measurements in y into classes.")
    names = names_of(cells)
    order = sorted(range(len(cells)), key=names.__getitem__)
    with suppress(TypeError):  # Labels that cannot be compared stay in the order of their names.
        order = sorted(order, key=cells.__getitem__)
    a_row = np.empty(len(cells), np.intp)
    a_row[codes] = np.arange(len(codes))
    values = [names[place] for place in order]
    return Categorical(name, values, _recoded(codes, names, values)), np.asarray(column[a_row[order]])


def _labels(labels: Any) -> Column:
    if labels is None:
        raise ValueError("ID3Classifier requires y to be passed, but the target y is None.")
    is_flat_list = isinstance(labels, list | tuple) and not any(map(np.ndim, labels[:1]))
    if is_flat_list or isinstance(labels, pd.Series | pd.Index | pd.api.extensions.ExtensionArray):
        return unwrapped(pd.Series(labels))  # numpy would turn a mixture into text or numbers.
    return column_or_1d(labels, warn=True)


def _numeric(name: str, column: Column) -> Numeric:
    numbers = floats(column, name) + 0.0  # Never -0.0.
    values, codes = np.unique(numbers, return_inverse=True)  # NaN comes last, as the core wants it.
    known = values[~np.isnan(values)]
    if np.isinf(known).any():
        raise ValueError(f"{name!r} holds infinity. Replace it with a number or with NaN.")
    if (np.abs(known) >= 2**53).any() and pd.Series(column).nunique() > len(known):
        raise ValueError(f"{name!r} holds numbers too long for a float to tell apart. Make it a category.")
    return Numeric(name, known.tolist(), _packed(codes, len(known) + 1))


def _recoded(codes: Codes, names: Sequence[str], values: Sequence[str]) -> Sequence[int]:
    code_of = {value: code for code, value in enumerate(values)}
    return _packed(np.array([code_of[name] for name in names])[codes], len(values))


def _packed(codes: Codes, count: int) -> Sequence[int]:
    if count <= 256:
        return codes.astype(np.uint8).tobytes()
    # Rows share one object for each code, which keeps the core's passes over them in the cache.
    return list(np.arange(count).astype(object)[codes].tolist())
