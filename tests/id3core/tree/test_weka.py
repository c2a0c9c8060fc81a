import re

import pytest

from id3core.tree.grow import grow
from id3core.tree.options import Options
from tests.tables import CHECKOUT, REFERENCE, present, table_named

HELD = ["play_tennis", "contact_lenses"]
OPTIONAL = ["play_tennis_zh", "buys_computer", "loan_application", "watermelon_2", "watermelon_2_alpha"]
OPTIONAL += ["car_evaluation", "mushroom"]


def weka_nodes(name):
    """By path, what Weka answers: a class, `null` on an empty branch, or `None` where it splits again."""
    folder = CHECKOUT / "tests/data/weka" if name in HELD else REFERENCE / "weka"
    text = present(folder / f"{name}.id3.txt").read_text(encoding="utf-8")
    nodes, path = {(): None}, ()
    for bars, attribute, value, answer in re.findall(
        r"^((?:\|  )*)(.+?) = (.+?)(?:(?:: )(.+))?$", text, re.M
    ):
        path = (*path[: bars.count("|")], (attribute, "" if value == "?" else value))
        nodes[path] = answer or None
    return nodes


@pytest.mark.parametrize("name", HELD + OPTIONAL)
def test_with_a_minimum_gain_the_tree_is_wekas(name):
    expected = weka_nodes(name)
    tree = grow(table_named(name), Options(min_gain=1e-6))
    ours = {node.path: None if node.split else tree.prediction(node) for node in tree.nodes}
    for node in tree.nodes:
        ours |= {(*node.path, (node.split.attribute.name, empty)): "null" for empty in node.empty_branches}
    assert ours == expected
