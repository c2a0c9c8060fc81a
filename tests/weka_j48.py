"""The trees that Weka's J48 printed, and the tables as it read them."""

import re
from dataclasses import dataclass, field

from id3core.table.inference import adjusted, infer
from id3core.table.preparing import prepare
from id3core.tree.codes import settings_for
from id3core.tree.options import Options
from tests.tables import CHECKOUT, REFERENCE, present, sheet_named

SMALL = [
    *("buys_computer", "car_evaluation", "contact_lenses", "iris", "loan_application", "mushroom"),
    *("penguins", "play_tennis", "play_tennis_zh", "south_german_credit", "telco_churn", "bank_marketing"),
    *("watermelon_2", "watermelon_2_alpha", "watermelon_3"),
]
LARGE = ["online_shoppers", "adult"]
NOMINAL = {"online_shoppers": ["OperatingSystems", "Browser", "Region", "TrafficType"]}

_LINE = re.compile(r"((?:\|   )*)(.+?) (=|<=|>) (.*?)(?:: ([^:]+) \(([\d.]+)(?:/([\d.]+))?\))?")


@dataclass
class J48Node:
    """A leaf has a label, a weight and errors, to two places. Weka prints empty branches too."""

    attribute: str | None = None
    threshold: float | None = None
    children: dict = field(default_factory=dict)
    label: str | None = None
    weight: float = 0.0
    errors: float = 0.0


def printed(name, pruned):
    """Weka's output for a table, from the fixtures or else the reference data."""
    file = f"{name}.{'j48' if pruned else 'j48u'}.txt"
    fixture = CHECKOUT / "tests" / "data" / "weka" / file
    return present(fixture if fixture.exists() else REFERENCE / "weka" / file).read_text("utf-8")


def j48_tree(name, pruned):
    """The root of Weka's tree. Children go by the branch names that our trees use."""
    lines = printed(name, pruned).split("------------------\n")[1].split("Number of Leaves")[0]
    path = [J48Node()]
    for line in lines.strip().splitlines():
        bars, attribute, sign, value, label, weight, errors = _LINE.fullmatch(line).groups()
        del path[len(bars) // 4 + 1 :]
        parent, child = path[-1], J48Node(label=label, weight=float(weight or 0), errors=float(errors or 0))
        parent.attribute, parent.threshold = attribute, None if sign == "=" else float(value)
        parent.children[value if sign == "=" else sign] = child
        path.append(child)
    return path[0]


def j48_table(name):
    """The table with every column in use, numbers as numbers unless Weka was told otherwise."""
    sheet = sheet_named(name)
    settings = adjusted(infer(sheet), keep=sheet.names, categorical=NOMINAL.get(name, ()))
    return prepare(sheet, settings_for(settings, Options(algorithm="c45")))
