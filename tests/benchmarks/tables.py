"""The tables that are timed, as columns of text with the class last."""

import csv
import sys
from functools import partial
from random import Random

from tests.tables import find

PUBLIC = ["car_evaluation", "mushroom", "south_german_credit", "bank_marketing", "telco_churn"]
PUBLIC += ["online_shoppers", "adult"]


def public(name):
    with find(name).open(encoding="utf-8", newline="") as file:
        return {column[0]: column[1:] for column in zip(*csv.reader(file), strict=True)}


def generated(rows, columns=10, values=3, classes=2, noise=0.1):
    """The class follows from three columns, but is random in the share `noise` of the rows.

    With `values=None` the columns are measurements.
    """
    random = Random(1)
    draws = [[random.random() for _ in range(rows)] for _ in range(columns)]
    steps = [[int(x * (values or 4)) for x in column] for column in draws[:3]]
    labels = [
        random.randrange(classes) if random.random() < noise else (a * b + a + 2 * b + c // 2) % classes
        for a, b, c in zip(*steps, strict=True)
    ]
    table = {
        f"x{at}": [f"v{int(x * values)}" if values else f"{100 * x:.2f}" for x in column]
        for at, column in enumerate(draws)
    }
    return table | {"class": [f"c{label}" for label in labels]}


TABLES = {name: partial(public, name) for name in PUBLIC if find(name)} | {
    "rule_1000": partial(generated, 1_000),
    "rule_10000": partial(generated, 10_000),
    "rule_100000": partial(generated, 100_000),
    "noise": partial(generated, 20_000, noise=1),
    "yes_or_no": partial(generated, 10_000, columns=20, values=2),
    "wide": partial(generated, 2_000, columns=200, values=4),
    "ten_valued": partial(generated, 10_000, values=10),
    "many_valued": partial(generated, 10_000, columns=6, values=100),
    "many_classes": partial(generated, 10_000, values=6, classes=30),
    "numbers_1000": partial(generated, 1_000, values=None),
    "numbers_10000": partial(generated, 10_000, values=None),
    "numbers_100000": partial(generated, 100_000, values=None),
    "numbers_classes": partial(generated, 5_000, values=None, classes=10),
}


def chosen(names):
    """The tables named, or all of them."""
    if unknown := set(names) - set(TABLES):
        sys.exit(f"No table is called {', '.join(sorted(unknown))}. Choose from {', '.join(TABLES)}.")
    return {name: TABLES[name] for name in names or TABLES}
