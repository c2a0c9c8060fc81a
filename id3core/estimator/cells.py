"""A caller's data as columns, and a column as its distinct cells or as floats."""

from collections import defaultdict
from collections.abc import Sequence
from decimal import Decimal
from itertools import count
from numbers import Real
from operator import itemgetter
from typing import Any

import numpy as np
import pandas as pd
from numpy.typing import NDArray
from sklearn.utils import check_array

Column = Any
"""A one-dimensional numpy or pandas array."""

Codes = NDArray[np.intp]
Floats = NDArray[np.float64]

TRUTH = (bool, np.bool_)


def as_table(data: Any) -> Any:
    """A DataFrame as it is, and anything else as a matrix. Neither is empty."""
    if isinstance(data, pd.DataFrame) and data.size:
        return data
    # numpy would make text of the numbers in a list that also holds text.
    return check_array(data, dtype=object if isinstance(data, Sequence) else None, ensure_all_finite=False)


def columns_of(table: Any) -> list[Column]:
    """The columns of a DataFrame or a matrix, left to right."""
    if isinstance(table, pd.DataFrame):
        return [unwrapped(series) for _, series in table.items()]
    return list(table.T)


def unwrapped(series: Any) -> Column:
    """The array that a Series holds, as numpy's own where pandas only wraps one."""
    array = series.array
    return np.asarray(array) if isinstance(array, pd.arrays.NumpyExtensionArray) else array


def holds_numbers(column: Column) -> bool:
    """Whether the dtype is a number's or, if it is `object`, every cell is a number or missing."""
    if isinstance(column.dtype, pd.CategoricalDtype):
        return False
    if column.dtype.kind != "O":
        return column.dtype.kind in "iuf"
    found = False
    for cell in column:
        if not is_missing(cell):
            if not is_number(cell):
                return False
            found = True
    return found


def is_number(cell: object) -> bool:
    """Whether a cell is a number. `True` is not, and nor is `"1"`."""
    return isinstance(cell, Real | Decimal) and not isinstance(cell, TRUTH)


def is_missing(cell: object) -> bool:
    """Whether a cell is `None`, NaN, `pd.NA` or `pd.NaT`."""
    return not isinstance(cell, str) and pd.isna(cell) is True


def distinct(column: Column, name: str) -> tuple[list[Any], Codes]:
    """The cells that occur, and each row's index among them. Missing cells may be listed several times."""
    if not isinstance(column, np.ndarray) or column.dtype.kind not in "OUST":
        codes, found = pd.factorize(column, use_na_sentinel=False)
        return list(pd.Index(found, tupleize_cols=False)), codes
    cells = column.tolist()  # pandas would read text only as far as its first NUL.
    try:
        found, codes = _numbered(cells)
    except TypeError as error:
        raise TypeError(f"In {name!r}, each argument must be a string, a boolean or a number.") from error
    if not {0, 1}.isdisjoint(found):
        pairs, codes = _numbered([identity(cell) for cell in cells])
        found = [cell for cell, _ in pairs]
    return found, codes


def identity(cell: object) -> tuple[object, bool]:
    """What tells cells apart: Python's equality, except that `True` is not 1."""
    return cell, isinstance(cell, TRUTH)


def floats(column: Column, name: str) -> Floats:
    """A column of numbers, with NaN where one is missing."""
    if column.dtype.kind in "iufb":
        if isinstance(column, np.ndarray):
            return column.astype(np.float64)
        return np.asarray(column.to_numpy(np.float64, na_value=np.nan))
    cells, codes = distinct(column, name)
    for cell in cells:
        if not (is_number(cell) or is_missing(cell)):
            raise ValueError(f"{name!r} held numbers in fit, but now holds {cell!r}. Convert it to numbers.")
    return np.array([np.nan if is_missing(cell) else cell for cell in cells], np.float64)[codes]


def _numbered(cells: list[Any]) -> tuple[list[Any], Codes]:
    code_of: dict[Any, int] = defaultdict(count().__next__)
    codes = itemgetter(*cells)(code_of) if len(cells) > 1 else [code_of[cell] for cell in cells]
    return list(code_of), np.array(bytearray(codes) if len(code_of) <= 256 else codes, np.intp)
