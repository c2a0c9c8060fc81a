"""Both fits, from the same columns of text to a tree."""

import gc
from functools import partial
from time import process_time

import numpy as np
from scipy import sparse
from sklearn.preprocessing import OneHotEncoder
from sklearn.tree import DecisionTreeClassifier

from id3core.table.inference import infer
from id3core.table.preparing import prepare
from id3core.table.sheet import Sheet, TextColumn
from id3core.tree.codes import settings_for
from id3core.tree.grow import grow
from id3core.tree.options import Options


def our_fit(columns, algorithm="id3"):
    sheet = Sheet([TextColumn(name, cells) for name, cells in columns.items()])
    options = Options(algorithm=algorithm)
    return grow(prepare(sheet, settings_for(infer(sheet), options)), options)


def peer_fit(columns, table, as_sparse):
    """scikit-learn is told the columns' kinds, which the core has to infer."""
    words = [columns[a.name] for a in table.attributes if a.kind == "categorical"]
    numbers = [columns[a.name] for a in table.attributes if a.kind == "numeric"]
    blocks = []
    if words:
        encoder = OneHotEncoder(sparse_output=as_sparse, dtype=np.float32)
        blocks.append(encoder.fit_transform(np.array(words, dtype=object).T))
    if numbers:
        blocks.append(np.array([[float(cell or "nan") for cell in cells] for cells in numbers], np.float32).T)
    matrix = sparse.hstack(blocks) if as_sparse else np.hstack(blocks)
    return DecisionTreeClassifier(criterion="entropy", random_state=0).fit(matrix, columns[table.target.name])


def peer_fits(columns, table):
    """The dense fit and, if there is anything to encode, the sparse one, which allows no missing number."""
    has_gaps = any(a.kind == "numeric" and a.has_missing for a in table.attributes)
    may_be_sparse = any(a.kind == "categorical" for a in table.attributes) and not has_gaps
    return [partial(peer_fit, columns, table, as_sparse) for as_sparse in {False, may_be_sparse}]


def seconds(work, budget=1.0):
    """The least CPU time of up to nine runs: as many as fit in the budget, and two unless one is long."""
    times = []
    while len(times) < 9 and sum(times) < (budget if len(times) > 1 else 3 * budget):
        gc.collect()
        start = process_time()
        work()
        times.append(process_time() - start)
    return min(times)
