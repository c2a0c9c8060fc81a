"""`ID3Classifier` beside scikit-learn, fitting and then predicting the same DataFrame."""

import platform
from collections import defaultdict
from functools import partial
from statistics import geometric_mean

import numpy as np
import pandas as pd
import sklearn
from sklearn.compose import make_column_transformer
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import OneHotEncoder
from sklearn.tree import DecisionTreeClassifier

from id3core import ID3Classifier
from tests.benchmarks.tables import chosen
from tests.benchmarks.timing import seconds


def frame(columns):
    """The attributes and the class, with the dtypes that `read_csv` would give them."""
    table = pd.DataFrame(columns).replace(r"^\s*$", np.nan, regex=True)
    for name in table.columns[:-1]:
        numbers = pd.to_numeric(table[name], errors="coerce")
        if numbers.count() == table[name].count():
            table[name] = numbers
    return table.iloc[:, :-1], table.iloc[:, -1]


def peers(X):
    """The tree alone if there is nothing to encode; otherwise dense and, if no number is missing, sparse."""
    tree = partial(DecisionTreeClassifier, criterion="entropy", random_state=0)
    numbers = X.select_dtypes("number")
    words = [name for name in X if name not in numbers]
    if not words:
        return [tree()]
    found = []
    for is_sparse in {False, not numbers.isna().any(axis=None)}:
        encoder = OneHotEncoder(sparse_output=is_sparse, dtype=np.float32, handle_unknown="ignore")
        if not numbers.empty:
            encoder = make_column_transformer(
                (encoder, words), remainder="passthrough", sparse_threshold=float(is_sparse)
            )
        found.append(make_pipeline(encoder, tree()))
    return found


def times(model, X, y):
    return seconds(partial(model.fit, X, y), 0.5), seconds(partial(model.predict, X), 0.2)


def main(names):
    tables = chosen(names)
    print(f"Python {platform.python_version()}, scikit-learn {sklearn.__version__}, CPU time in ms\n")
    beside = "scikit-learn | Times as fast"
    print(f"| Table | Kind | Rows | Fit | {beside} | Predict | {beside} |")
    print("|---|---|--:|--:|--:|--:|--:|--:|--:|")
    ratios = defaultdict(list)
    for name, columns in tables.items():
        X, y = frame(columns())
        kind = "categorical" if X.select_dtypes("number").empty else "numeric"
        ours = times(ID3Classifier(), X, y)
        theirs = np.min([times(peer, X, y) for peer in peers(X)], axis=0)
        line = f"| {name:19} | {kind:11} | {len(X):7,} |"
        for step, our, their in zip(["fit", "predict"], ours, theirs, strict=True):
            ratios[f"{kind}, {step}"].append(their / our)
            line += f" {1000 * our:7.1f} | {1000 * their:7.1f} | {their / our:5.2f} |"
        ratios[f"{kind}, both"].append(sum(theirs) / sum(ours))
        print(line, flush=True)
    print()
    for what, each in ratios.items():
        print(
            f"- {what}: {geometric_mean(each):.2f} times as fast (geometric mean), at worst {min(each):.2f}"
        )
