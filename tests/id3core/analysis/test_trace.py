from id3core.analysis.candidates import working
from id3core.analysis.trace import detail, trace
from id3core.tree.grow import grow
from id3core.tree.options import Forced
from tests.random_tables import random_case
from tests.tables import table_named, table_of


def test_the_trace_has_its_public_fields():
    whole = trace(grow(table_named("play_tennis")))
    assert (whole["format"], whole["target"], whole["rows"]) == (1, "play", 14)
    assert whole["attributes"][0] == {"name": "outlook", "kind": "categorical"}
    root, leaf = whole["nodes"][:2]
    expected = {"id": 0, "parent": None, "branch": None, "counts": {"no": 5, "yes": 9}, "prediction": "yes"}
    assert root == root | expected | {"attribute": "outlook", "threshold": None}
    assert leaf == leaf | {"parent": 0, "branch": "overcast", "attribute": None, "rows": [2, 6, 11, 12]}


def test_rows_keep_their_places_in_the_sheet_when_some_lack_a_class():
    nodes = trace(grow(table_of({"a": "pqpq", "y": ["n", "", "n", "y"]})))["nodes"]
    assert [node["rows"] for node in nodes] == [[0, 2, 3], [0, 2], [3]]


def test_a_nodes_detail_asked_for_alone_is_that_in_the_trace():
    for seed in range(4):
        case = random_case(seed, sizes=[1300], kinds=["few"])
        tree = grow(case.table)
        for node, entry in zip(tree.nodes, trace(tree)["nodes"], strict=True):
            assert entry == entry | detail(tree, working(tree, node))
            steps = node.path
            assert entry["rows"] == [
                at for at, row in enumerate(case.rows) if all(row[a] == v for a, v in steps)
            ]


def test_a_forced_threshold_reports_its_own_gain_beside_the_best():
    tree = grow(table_of({"x": "1234", "y": "aabb"}, ["x"]), forced=[Forced((), "x", 1.5)])
    root = trace(tree)["nodes"][0]
    assert (root["forced"], root["threshold"], round(root["gain"], 3)) == (True, 1.5, 0.311)
    assert (root["candidates"][0]["threshold"], root["candidates"][0]["gain"]) == (2.5, 1)
